#include "testgen/scripts/Commands.h"
#include "testgen/scripts/Scripts.h"

namespace atlas {
namespace {

QString javaMethodsOf(const ScriptTest& script)
{
    // A method's code may not exceed 64 kB, so a long test goes on in another.
    constexpr int mostLines = 1500;
    const TestCase& test = script.test;
    QString code =
        QString("\n    // %1\n    @Test\n    public void %2() {\n").arg(commentText(test.purpose), test.name);
    if (test.risky) {
        code += "        Robot.assumeRiskyAllowed();\n";
    }
    for (int line = 1; const ScriptCommand& command : script.commands) {
        if (line % mostLines == 0) {
            code += QString("        %1();\n    }\n\n    private void %1() {\n")
                        .arg(test.name + "_from" + QString::number(line));
        }
        code += command.kind == ScriptCommand::Kind::Comment
                    ? QString(line > 1 ? "\n" : "") + "        // " + commentText(command.entry->value) + '\n'
                    : "        " + callOf(command) + ";\n";
        ++line;
    }
    return code + "    }\n";
}

} // namespace

SuiteFiles uiAutomatorFiles(const Suite& suite)
{
    const QString goal = suite.goal.section(':', 0, 0);
    const QString name = goal.left(1).toUpper() + goal.mid(1) + "Test";
    QString code =
        QString("package droidatlas.suite;\n\nimport static droidatlas.suite.Robot.*;\n\nimport org.junit.Test;\n\n"
                "public class %1 {\n    private final Robot app = new Robot(%2, /* clears */ %3,\n            %4);\n")
            .arg(name, codeString(suite.package), suite.reset == Reset::Clear ? "true" : "false",
                 codeString(permissionButtonPattern(suite.grantsPermissions)));
    QStringList variables{codeString("DROIDATLAS_ALLOW_RISKY")};
    for (const ScriptTest& script : scriptTests(suite)) {
        code += javaMethodsOf(script);
        for (const QString& secret : secretNames(script.test)) {
            variables << codeString(secret).replace('$', "\\$");
        }
    }
    variables.removeDuplicates();
    const QString sources = "src/androidTest/java/droidatlas/suite/";
    return {{sources + name + ".java", (code + "}\n").toUtf8()},
            {sources + "Robot.java", fromTemplate("Robot.java", {})},
            {"src/main/AndroidManifest.xml", "<manifest />\n"},
            {"build.gradle", fromTemplate("build.gradle", {{"VARIABLES", variables.join(", ")}})},
            {"settings.gradle", fromTemplate("settings.gradle", {})},
            {"gradle.properties", "android.useAndroidX=true\n"}};
}

} // namespace atlas
