#pragma once

#include "screen/Page.h"

class QJsonObject;

namespace atlas {

/// Names widgets as a user would. Every field that is set must match; with only `activity` or `screen`, all of that
/// place's widgets do.
struct Selector {
    QString resourceId; ///< Whole, or the part after the slash.
    QString label;      ///< Ignoring case; "*" stands for anything.
    QString key;        ///< A locator's key, for a widget that has neither.
    QString activity;   ///< Whole, or its last part.
    QString screen;     ///< The screen's title.

    bool operator==(const Selector&) const = default;
};

/// Where a widget is.
struct Place {
    QString activity;
    QString screen;
};

bool matches(const Selector& selector, const Locator& widget, const Place& place);
QString describe(const Selector& selector);

/// Text to enter: a literal, or the name of a secret, which the environment or a prompt supplies.
struct Entry {
    QString value;
    QString secret;

    bool operator==(const Entry&) const = default;
};

struct LoginStep {
    enum class Kind {
        Set,
        Tap,
        Enter,
        Ask, ///< A person is needed while the target shows: a one-time code, a CAPTCHA.
    };

    Kind kind = Kind::Tap;
    Selector target;
    Entry entry;

    bool operator==(const LoginStep&) const = default;
};

constexpr auto namesOf(LoginStep::Kind)
{
    return std::array{"set", "tap", "enter", "ask"};
}

struct Pin {
    Selector target;
    Entry entry;

    bool operator==(const Pin&) const = default;
};

struct DomainChoice {
    Selector target;
    QString domain;

    bool operator==(const DomainChoice&) const = default;
};

struct Rule {
    bool allow = false;
    Selector target;

    bool operator==(const Rule&) const = default;
};

struct ScreenSampling {
    QString screen;      ///< Its title.
    int strength = 0;    ///< 0 keeps the run's.
    QString constraints; ///< In PICT's language, over input labels and class names.

    bool operator==(const ScreenSampling&) const = default;
};

/// What the user knows about one app.
struct Profile {
    std::vector<LoginStep> login;
    std::vector<Pin> pins;
    std::vector<DomainChoice> domains;
    std::vector<Rule> rules; ///< Deny wins over allow.
    std::vector<ScreenSampling> screens;
    QStringList resetCommand; ///< A program of the host and its arguments, run before each launch.

    bool operator==(const Profile&) const = default;
};

QStringList secretNames(const Profile& profile);

/// Anything faulty or unknown is BadInput that names its place.
Profile profileFromJson(const QJsonObject& json, const QString& source);
QJsonObject toJson(const Profile& profile);
Profile readProfile(const QString& path);
void writeProfile(const Profile& profile, const QString& path);

} // namespace atlas
