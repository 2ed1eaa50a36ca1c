#pragma once

#include "model/blocks/editing/program_document.h"
#include "model/judge/fault.h"

#include <QPlainTextEdit>

namespace gridwright {

/// Edits a program, with line numbers, and with some lines lit. Its typing goes into the document's history.
class CodeView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit CodeView(ProgramDocument &document, QWidget *parent = nullptr);

    /// Scrolls to them. The light moves along with edits. `namedLine` is lit more strongly, among them or
    /// not.
    void lightLines(std::optional<LineRange> lines, bool isFault, int namedLine = 0);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString rawText() const;
    void placeNumbers();
    void paintNumbers() const;

    QWidget *m_numbers;
};

} // namespace gridwright
