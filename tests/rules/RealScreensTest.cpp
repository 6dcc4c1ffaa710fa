#include "base/Files.h"
#include "rules/Safety.h"
#include "screen/Hierarchy.h"
#include "support/Test.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace atlas;

class RealScreensTest : public QObject {
    Q_OBJECT

private slots:
    void browsesMostControlsAndNoHarmfulOne()
    {
        ATLAS_NEEDS_CORPUS();
        const QRegularExpression harmful(R"(^(delete|uninstall|share|save|add|log ?out|sign ?out|send)\b)",
                                         QRegularExpression::CaseInsensitiveOption);
        int taps = 0;
        int allowed = 0;
        QDirIterator dumps(test::corpus() + "/hierarchies", {"*.xml"}, QDir::Files, QDirIterator::Subdirectories);
        while (dumps.hasNext()) {
            const QString path = dumps.next();
            const Page page = readPage(parseHierarchy(readFile(path), path));
            for (const Input& input : page.inputs) {
                if (input.password || input.kind != InputKind::Text) {
                    QVERIFY2(hazardOf(input, "search", page).level != Hazard::Level::None, qPrintable(path));
                }
            }
            for (const Action& action : page.actions) {
                const bool isTap = action.kind == ActionKind::Tap;
                taps += isTap ? 1 : 0;
                if (isTap && hazardOf(action, page).level == Hazard::Level::None) {
                    ++allowed;
                    QVERIFY2(!harmful.match(action.locator.label).hasMatch(), qPrintable(action.locator.label));
                }
            }
        }
        QVERIFY2(allowed * 2 > taps, qPrintable(QString("%1 of %2").arg(allowed).arg(taps)));
    }
};

ATLAS_TEST(RealScreensTest)
#include "RealScreensTest.moc"
