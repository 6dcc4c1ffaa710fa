#include "Samples.h"

#include "apk/Prober.h"
#include "apk/Tools.h"
#include "apk/dex/Rewriter.h"
#include "apk/dex/Tables.h"
#include "base/Files.h"
#include "base/Random.h"
#include "support/Test.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace atlas;

class ProberTest : public QObject {
    Q_OBJECT

    /// What baksmali, which shares no code with us, reads in the files.
    static QString disassemble(const QByteArrayList& dexFiles)
    {
        const Scratch scratch;
        for (const QByteArray& dex : dexFiles) {
            writeFile(scratch.file("classes.dex"), dex);
            test::outputOf("baksmali",
                           {"disassemble", "--api", "28", "--parameter-registers", "false", "--sequential-labels",
                            "--output", scratch.file("out"), scratch.file("classes.dex")});
        }
        QStringList classes;
        for (QDirIterator files(scratch.file("out"), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            classes << readTextFile(files.next());
        }
        classes.sort();
        return classes.join('\n').remove(QRegularExpression(R"(#.*)")).simplified();
    }

private slots:
    void addsProbesAndChangesNothingElse()
    {
        Prober prober({"com.shop"}, {});
        QString after = disassemble(prober.probe(test::sampleDex()));
        QVERIFY(after.contains("hit(I)V move-object/from16 v0, v1 move-wide/from16 v1, v2 move/from16 v3, v4 "
                               "move-object/from16 v4, v5 move-wide/from16 v5, v6 .line 20 if-eqz v4"));
        QVERIFY(after.contains("nothing()V .registers 1 "));
        QVERIFY(after.contains("caught()I .registers 2 "));

        const QRegularExpression probe(
            R"(const v0, 0x\w+ invoke-static \{v0\}, Ldroidatlas/Probe;->hit\(I\)V (move\S*/from16 v\d+, v\d+ )*)");
        QCOMPARE(after.count(probe), 7);
        const QRegularExpression registers(R"(\.registers \d+|\.param v\d)");
        QCOMPARE(after.remove(probe).remove(registers), disassemble({test::sampleDex()}).remove(registers));
    }

    void listsAndLabelsTheMethods()
    {
        Prober prober({"com.shop", "org.lib"}, {"hardware.Camera", "photo", "Bluetooth"});
        prober.probe(test::sampleDex());
        const std::vector<AppMethod>& methods = prober.inventory().methods;
        QCOMPARE(methods.size(), 7U);
        QVERIFY(methods.back() ==
                AppMethod({"com.shop.Program", "mixed", "(JILjava/lang/Object;J)J", "Program.java", 20}));
        for (const AppMethod& method : methods) {
            QCOMPARE(method.keywords.join('|'), method.name == "never" ? "hardware.Camera|photo" : "");
        }
        QVERIFY(Prober({"net.other"}, {}).probe(test::sampleDex()).isEmpty());
    }

    void widensStringsThatArePushedPast16Bits()
    {
        QByteArray source = ".class LBig;\n.super Ljava/lang/Object;\n.annotation runtime LBig;\nA = {\"m\"";
        for (int number = 100'000; number < 165'528; ++number) {
            source += ",\"m" + QByteArray::number(number) + '"';
        }
        source += "}\n.end annotation\n.method static A()Ljava/lang/Object;\n.registers 2\n"
                  "const-string v1, \"z\"\nreturn-object v1\n.end method\n";
        const Scratch scratch;
        writeFile(scratch.file("Big.smali"), source);
        const QString after = disassemble(Prober({"*"}, {}).probe(test::assemble(scratch.file("Big.smali"))));
        QCOMPARE(after.section("hit(I)V ", 1), "goto/16 :goto_1 :goto_0 return-object v1 "
                                               ":goto_1 const-string/jumbo v1, \"z\" goto/32 :goto_0 .end method");
    }

    void halvesAFullFile()
    {
        dex::Bytes bytes(test::sampleDex().begin(), test::sampleDex().end());
        bytes.resize(0x20000);
        dex::DexFile file(bytes);
        file.methods.resize(0xffff, file.methods.back());
        QVERIFY(dex::Tables(file).fit());
        file.methods.push_back(file.methods.back());
        QByteArrayList halves;
        for (const dex::Bytes& half : dex::withProbes(file, {})) {
            halves << QByteArrayView(half).toByteArray();
        }
        QCOMPARE(halves.size(), 2);
        QCOMPARE(disassemble(halves), disassemble({test::sampleDex()}));

        file.types.resize(0xffff, file.types.back());
        QVERIFY(dex::withProbes(file, {}).empty());
    }

    void refusesDamageWithoutCrashing()
    {
        const auto refuses = [](const QByteArray& dex) {
            return test::failureOf([&] { Prober({"*"}, {"Camera"}).probe(dex); }).has_value();
        };
        const QByteArray& good = test::sampleDex();
        for (qsizetype size = 0; size < good.size(); size += 7) {
            QVERIFY(refuses(good.first(size)));
        }
        Random random(1);
        int refused = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            QByteArray dex = good;
            dex[random.below(dex.size())] = static_cast<char>(random.below(256));
            refused += refuses(dex) ? 1 : 0;
        }
        QVERIFY(refused > 100);
    }

    void theRuntimeMatchesItsSource()
    {
        const Scratch scratch;
        test::outputOf(test::fixture("../packaging/probe.sh"), {scratch.file("probe.dex")});
        QCOMPARE(readFile(scratch.file("probe.dex")), readFile(":/apk/probe.dex"));

        Prober prober({"com.shop"}, {});
        prober.probe(test::sampleDex());
        const QString constants = QString("const v0, 0x7 const v1, 0x%1 ").arg(prober.inventory().build(), 0, 16);
        QVERIFY(disassemble({prober.runtime()}).contains(constants));
    }

    void findsTheAppsOwnPackages()
    {
        const auto own = [](const QString& package, const QString& launcher) {
            return ownPackages({.package = package, .launcher = launcher}).join(' ');
        };
        QCOMPARE(own("com.shop.debug", "com.shop.ui.Home"), "com.shop");
        QCOMPARE(own("com.brand", "org.maker.app.ui.Home"), "com.brand org.maker.app");
        QCOMPARE(own("com.game", "com.unity3d.player.UnityPlayerActivity"), "com.game");
        QCOMPARE(own("com.service", {}), "com.service");
    }
};

ATLAS_TEST(ProberTest)
#include "ProberTest.moc"
