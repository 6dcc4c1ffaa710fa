#include "explore/Secrets.h"
#include "support/Test.h"

#include <QBuffer>
#include <QImage>

using namespace atlas;

class SecretsTest : public QObject {
    Q_OBJECT

private slots:
    void aWordIsLookedForOnlyAsAWord()
    {
        Secrets secrets;
        secrets.add("USER", "mark");
        secrets.add("PW", "password");
        QCOMPARE(secrets.redact("Hello, Mark!"), "Hello, ${USER}!");
        QCOMPARE(secrets.redact("Bookmarks"), "Bookmarks");
        QCOMPARE(secrets.redact("Change password"), "Change password");

        Observation seen;
        seen.tree.append({.className = "android.widget.EditText", .text = "password"}, -1);
        secrets.redact(seen);
        QCOMPARE(seen.tree.nodes[0].text, "${PW}");
    }

    void whatNoTreeDescribesIsPaintedOver()
    {
        QImage white(100, 100, QImage::Format_RGB32);
        white.fill(Qt::white);
        QBuffer png;
        white.save(&png, "PNG");
        const QRect dialog(30, 30, 40, 40);

        Secrets secrets;
        QCOMPARE(secrets.mask(png.data(), {}, dialog), png.data());
        secrets.add("USER", "ann@example.com");
        const QImage masked = QImage::fromData(secrets.mask(png.data(), {}, dialog));
        QCOMPARE(masked.pixelColor(50, 50), Qt::white);
        QVERIFY(masked.pixelColor(10, 10) != Qt::white);
    }
};

ATLAS_TEST(SecretsTest)
#include "SecretsTest.moc"
