#include "testgen/scripts/Commands.h"
#include "testgen/scripts/Scripts.h"

namespace atlas {

SuiteFiles appiumFiles(const Suite& suite)
{
    QString code = "import pytest\n\nfrom robot import after, desc, res, secret, text, widget\n";
    for (const auto& [test, commands] : scriptTests(suite)) {
        code += QString("\n\n%1def test_%2(app):\n    %3\n")
                    .arg(test.risky ? "@pytest.mark.risky\n" : "", test.name, codeString(test.purpose));
        for (const ScriptCommand& command : commands) {
            code += command.kind == ScriptCommand::Kind::Comment ? "\n    # " + commentText(command.entry->value)
                                                                 : "    " + callOf(command);
            code += '\n';
        }
    }
    const std::map<QString, QString> values{{"PACKAGE", codeString(suite.package)},
                                            {"CLEARS", suite.reset == Reset::Clear ? "True" : "False"},
                                            {"ANSWER", codeString(permissionButtonPattern(suite.grantsPermissions))}};
    return {{"test_" + suite.goal.section(':', 0, 0) + ".py", code.toUtf8()},
            {"conftest.py", fromTemplate("conftest.py", values)},
            {"robot.py", fromTemplate("robot.py", {})},
            {"requirements.txt", "Appium-Python-Client>=5\npytest\n"}};
}

} // namespace atlas
