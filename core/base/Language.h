#pragma once

#include "base/Failure.h"

#include <array>

namespace atlas {

enum class Language { English, Chinese, Turkish };

/// These also name the catalogues, ours and Qt's.
constexpr auto namesOf(Language)
{
    return std::array{"en", "zh_CN", "tr"};
}

/// The first of the user's preferred languages that there is a catalogue for, or else English.
Language systemLanguage();

/// What `tr` gives from now on, on every thread. Call it once there is an application.
void useLanguage(Language language);

/// Whether `tr` gives anything but English here and now.
bool isTranslating();

/// While one of these lives, `tr` gives English on its thread. Whatever is written to a file, stored or printed as
/// JSON is made under one, so that it is the same for every user.
class EnglishScope {
public:
    explicit EnglishScope(bool wanted = true);
    ~EnglishScope();
    Q_DISABLE_COPY_MOVE(EnglishScope)

private:
    bool m_outer;
};

/// What `make` returns under an EnglishScope. It must be safe to repeat: a Failure is for the user to read, so `make`
/// then runs again to fail in the user's language.
template <typename Make>
auto inEnglish(const Make& make)
{
    try {
        const EnglishScope english;
        return make();
    } catch (const Failure&) {
        if (isTranslating()) {
            make();
        }
        throw;
    }
}

} // namespace atlas
