#pragma once

#include "base/Names.h"

#include <cstdint>

namespace atlas {

/// What a text or a resource id may say about its widget. The phrases are in resources/screen/vocabulary.json, where
/// "=a b" is a whole text, "^a b" its beginning, "a*" a stem, and anything else whole words anywhere.
enum class Meaning {
    Error,
    Demand, ///< An error under a field, but a prompt above one: "Enter your name".
    Remark, ///< Standing advice, however much it sounds like an error: "* marks required fields".
    Leave,
    Link,
    Submit,
    SignIn,
    SignUp,
    Search,
    Accessory, ///< Part of a field: show password, clear.
    DropDown,
    Scrim,
    Loading,
    MenuEntry,
    FieldName,
    SwitchState,
    Erase,
    Greeting, ///< Usually followed by something that the user typed.
    ErrorId,
    HelperId,
    PassingId, ///< Comes and goes within one screen.
    BarId,
    TitleId,
    TabId,
    MenuId,
    DialogId,
    FrameId, ///< Scaffolding that most screens have.
};
constexpr auto namesOf(Meaning)
{
    return std::array{"error",     "demand",      "remark",    "leave",    "link",     "submit",   "signIn",
                      "signUp",    "search",      "accessory", "dropDown", "scrim",    "loading",  "menuEntry",
                      "fieldName", "switchState", "erase",     "greeting", "errorId",  "helperId", "passingId",
                      "barId",     "titleId",     "tabId",     "menuId",   "dialogId", "frameId"};
}

class Meanings {
public:
    Meanings() = default;
    explicit Meanings(QStringView text);

    template <typename... Some>
    bool has(Some... anyOf) const
    {
        return (m_bits & ((1U << static_cast<unsigned>(anyOf)) | ...)) != 0;
    }

private:
    std::uint32_t m_bits = 0;
};

/// Lower-case words without accents or punctuation, one space apart. Only the beginning of a long text is read.
QString foldedWords(QStringView text);

/// "shipTo_zip2" becomes "ship To zip 2".
QString wordsOfId(QStringView id);

/// The folded words that stay while counts, prices, times and quoted names change. The number in "Step 2" stays.
QString gistOf(QStringView text);

bool hasDigit(QStringView text);
bool hasLetter(QStringView text);

/// Whether the character is of a script that puts no spaces between words.
inline bool isIdeograph(QChar character)
{
    return character.unicode() >= 0x2e80 && character.unicode() < 0xa000;
}

} // namespace atlas
