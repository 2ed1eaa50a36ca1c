#include "app/window/language.h"
#include "tests/support/corpus.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <build_paths.h>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_translations {

namespace {

struct Message
{
    QString context;
    QString source;
    QString comment;
    QStringList forms;
    bool finished = true;
};

QList<Message> messagesOf(const QString &path)
{
    QFile file(path);
    QList<Message> messages;
    if (!file.open(QIODevice::ReadOnly))
        return messages;
    QXmlStreamReader xml(&file);
    QString context;
    bool plural = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QString name = xml.name().toString();
        if (name == "name") {
            context = xml.readElementText();
        } else if (name == "message") {
            messages.append({context});
            plural = xml.attributes().hasAttribute("numerus");
        } else if (name == "source" || name == "comment") {
            (name == "source" ? messages.last().source : messages.last().comment) = xml.readElementText();
        } else if (name == "translation") {
            messages.last().finished = !xml.attributes().hasAttribute("type");
        }
        if (name == (plural ? "numerusform" : "translation"))
            messages.last().forms.append(xml.readElementText());
    }
    return messages;
}

QSet<QString> placeholdersOf(const QString &text)
{
    static const QRegularExpression placeholder("%L?\\d");
    QSet<QString> found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found.insert(match.captured());
    return found;
}

} // namespace

class TestTranslations : public QObject
{
    Q_OBJECT

private slots:
    // Updated copies, so that strings which were never extracted count too.
    void initTestCase()
    {
        const QDir catalogues(sourcePath("translations"));
        for (const QString &name : catalogues.entryList({"*.ts"}))
            QVERIFY(QFile::copy(catalogues.filePath(name), m_folder.filePath(name)));
        if (IS_CROSS_COMPILED)
            return; // CMake and lupdate are programs of the other system.
        QCOMPARE(
            QProcess::execute(CMAKE_PROGRAM, {"-DLUPDATE=" LUPDATE_PROGRAM, "-DFOLDER=" + m_folder.path(),
                                              "-P", sourcePath("cmake/UpdateCatalogues.cmake")}),
            0);
    }

    void everyStringIsTranslatedAndLoads_data()
    {
        QTest::addColumn<QString>("code");
        QVERIFY(availableLanguages().contains("ko") && availableLanguages().contains("ru"));
        for (const QString &code : availableLanguages())
            QTest::newRow(qPrintable(code)) << code;
    }

    void everyStringIsTranslatedAndLoads()
    {
        QFETCH(QString, code);
        const Language language(code);
        const QList<Message> messages = messagesOf(m_folder.filePath("gridwright_" + code + ".ts"));
        QVERIFY(messages.size() > 20);
        for (const Message &message : messages) {
            const QByteArray where = (message.context + ": " + message.source).toUtf8();
            QVERIFY2(message.finished, where);
            for (const QString &form : message.forms)
                QVERIFY2(!form.isEmpty() && placeholdersOf(form) == placeholdersOf(message.source), where);
            const QString loaded = QCoreApplication::translate(
                message.context.toUtf8(), message.source.toUtf8(), message.comment.toUtf8(), 1);
            QVERIFY2(loaded == QString(message.forms.first()).replace("%n", "1"), where);
        }
    }

    void everyExampleHasATranslatedName()
    {
        QStringList names;
        for (const Message &message : messagesOf(m_folder.filePath("gridwright_ko.ts"))) {
            if (message.context == "examples")
                names.append(message.source.toLower().replace(u' ', u'-'));
        }
        const QFileInfoList examples =
            QDir(":/examples/puzzles").entryInfoList() + QDir(":/examples/boards").entryInfoList();
        QCOMPARE(examples.size(), names.size());
        for (const QFileInfo &example : examples)
            QVERIFY2(names.contains(example.completeBaseName().section(u'-', 1)),
                     qPrintable(example.fileName()));
    }

    void pluralsFollowTheLanguage()
    {
        const auto crops = [](int count) {
            return QCoreApplication::translate("gridwright::ResizeDialog", "This crops %n filled cell(s).",
                                               nullptr, count)
                .remove(QString::number(count));
        };
        const Language english("en");
        QVERIFY(crops(1).endsWith("cell.") && crops(2).endsWith("cells."));
        const Language russian("ru");
        QCOMPARE(QSet({crops(1), crops(2), crops(5)}).size(), 3);
        QCOMPARE(crops(21), crops(1));
    }

private:
    QTemporaryDir m_folder;
};

GRIDWRIGHT_TEST(TestTranslations)

} // namespace tst_translations

#include "tst_translations.moc"
