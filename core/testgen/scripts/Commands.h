#pragma once

#include "testgen/scripts/Handles.h"

#include <map>

namespace atlas {

/// One line of a script, in no tool's words yet.
struct ScriptCommand {
    /// The names are those of the methods in resources/testgen.
    enum class Kind {
        Comment,
        Launch,
        Restart,
        Renew,
        Type,
        Dial,
        Toggle,
        Choose,
        Slide,
        Tap,
        Hold,
        Submit,
        Swipe,
        Back,
        Scroll,
        Sees,
        Shows,
        Toasts,
        Checked,
        Count,
        Gained,
        Disabled,
        Left,
        Alive,
        Login,  ///< Begins the user's login, unless one has failed: another attempt could lock the account.
        Inside, ///< The login has worked.
    };

    Kind kind = Kind::Comment;
    std::optional<Handle> widget;
    std::optional<Entry> entry; ///< A value, a pattern or a comment.
};
constexpr auto namesOf(ScriptCommand::Kind)
{
    return std::array{"comment", "launch", "restart", "renew",    "type", "dial",   "toggle", "choose", "slide",
                      "tap",     "hold",   "submit",  "swipe",    "back", "scroll", "sees",   "shows",  "toasts",
                      "checked", "count",  "gained",  "disabled", "left", "alive",  "login",  "inside"};
}

struct ScriptTest {
    TestCase test;
    std::vector<ScriptCommand> commands;
};

/// The tests as scripts start them: one that needs the app's data erased is left out unless the suite erases it.
std::vector<ScriptTest> scriptTests(const Suite& suite);

/// In double quotes, with the escapes that Python and Java share, or else with YAML's.
QString codeString(const QString& text, bool yaml = false);

/// One line that ends no comment and begins no escape.
QString commentText(const QString& text);

/// The command as a call, in the syntax that Python and Java share.
QString callOf(const ScriptCommand& command);

/// A regular expression for the ids of the permission dialog's answers.
QString permissionButtonPattern(bool grant);

/// A file of resources/testgen, with each @NAME@ replaced.
QByteArray fromTemplate(const QString& name, const std::map<QString, QString>& values);

} // namespace atlas
