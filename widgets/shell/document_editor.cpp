#include "widgets/shell/document_editor.h"

#include "widgets/grid/grid_view.h"
#include "widgets/shell/banner.h"

#include <QAbstractSpinBox>
#include <QBoxLayout>

namespace gridwright {

DocumentEditor::DocumentEditor(Document &document) : m_document(document), m_banner(new Banner)
{
    m_banner->setObjectName("editorBanner");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    if (const QStringList warnings = document.takeWarnings(); !warnings.isEmpty())
        m_banner->showMessage(Tone::Warning, truncatedList(warnings));
}

void DocumentEditor::focusContent()
{
    if (GridView *view = gridView())
        view->setFocus();
}

void DocumentEditor::finishStroke()
{
    if (auto *number = qobject_cast<QAbstractSpinBox *>(focusWidget()))
        number->interpretText();
    if (GridView *view = gridView())
        view->input().finishStroke();
}

void DocumentEditor::setContent(QWidget *content)
{
    static_cast<QVBoxLayout *>(layout())->addWidget(content, 1);
}

void DocumentEditor::setStatus(const QString &status)
{
    if (std::exchange(m_status, status) != status)
        emit statusChanged();
}

} // namespace gridwright
