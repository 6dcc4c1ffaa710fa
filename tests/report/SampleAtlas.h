#pragma once

#include "model/Atlas.h"

namespace atlas::test {

/// What an app may show, and every format must keep as text.
inline const QString awkwardText =
    QString("=1+1 \"q\" 'a' ${x} </script> <b>&amp; %1 \\N **z** global.x\n\x01 ") + QString::fromUtf8("😀 \\");

/// Builds models by hand.
class AtlasBuilder {
public:
    int screen(const QString& name, int parent = -1, ScreenKind kind = ScreenKind::App)
    {
        const int index = int(screens.size());
        screens.push_back({.id = QString("s%1").arg(index + 1),
                           .name = name,
                           .title = name,
                           .kind = kind,
                           .activity = "com.shop.MainActivity",
                           .view = ViewId(index + 1),
                           .variants = {ViewId(index + 1)},
                           .parent = parent,
                           .covered = index % 3 + 2,
                           .required = 4});
        return index;
    }

    /// A new screen, and the tap that led to it.
    int child(int parent, const QString& name)
    {
        const int index = screen(name, parent);
        link(parent, index, name);
        return index;
    }

    Transition& link(int from, int to, const QString& label, ActionKind kind = ActionKind::Tap)
    {
        auto& actions = screens[from].actions;
        const Locator locator{.key = label, .label = label};
        const auto same = [&](const ScreenAction& each) { return each.widget.locator == locator; };
        const int action = int(std::ranges::find_if(actions, same) - actions.begin());
        if (action == int(actions.size())) {
            actions.push_back({.widget = {.locator = locator, .kind = kind}});
        }
        return screens[from].transitions.emplace_back(Transition{
            .action = action, .to = to, .guard = {.text = "always", .anyOf = {{}}, .support = {0}}, .count = 1});
    }

    std::shared_ptr<const Atlas> build() const
    {
        auto built = std::make_shared<Atlas>(atlas);
        for (const Screen& each : screens) {
            built->screens.push_back(std::make_shared<const Screen>(each));
        }
        return built;
    }

    Atlas atlas{.package = "com.shop", .start = 0};
    std::vector<Screen> screens;
};

inline TransitionGuard confirmedGuard(const QString& text, std::vector<std::vector<Condition>> anyOf)
{
    return {
        .text = text, .anyOf = std::move(anyOf), .status = GuardStatus::Confirmed, .strength = 2, .support = {1, 2}};
}

inline std::vector<ScreenInput> signUpInputs(const QString& word)
{
    return {{.id = "pw",
             .widget = {.locator = {.resourceId = "com.shop:id/pw", .label = "Password"}},
             .domain = "password",
             .classes = {{.name = "strong", .values = {"a", "b"}, .usedValues = {"Tr4il-mix!"}},
                         {.name = word, .valid = false, .values = {word}},
                         {.name = "known", .usedValues = {"hunter2"}, .secret = "PASSWORD"}}},
            {.id = "again",
             .widget = {.locator = {.label = "Repeat password"}},
             .domain = "password",
             .classes = {{.name = "same", .sameAs = 0}}},
            {.id = "terms",
             .widget = {.locator = {.label = "I agree"}, .kind = InputKind::Toggle},
             .classes = {{.name = "on", .values = {"true"}}, {.name = "off", .values = {"false"}}}}};
}

/// Splash (s1) waits for Welcome (s2), then Register (s3) or Sign in (s4), Home (s5), `word` (s6), a crash (s7) and
/// the launcher (s8). `word` also names a class, a guard, a message, a button and a gap.
inline AtlasBuilder sampleShop(const QString& word = "New order")
{
    AtlasBuilder shop;
    const int splash = shop.screen("Splash");
    const int welcome = shop.screen("Welcome", splash);
    shop.link(splash, welcome, "", ActionKind::Wait);
    const int form = shop.child(welcome, "Register");
    const int signIn = shop.child(welcome, "Sign in");
    const int home = shop.screen("Home", form);
    const int order = shop.child(home, word);
    const int crash = shop.screen("NumberFormatException", order, ScreenKind::Crash);
    shop.link(welcome, shop.screen("Launcher", welcome, ScreenKind::External), "", ActionKind::Back);

    shop.screens[form].inputs = signUpInputs(word);
    shop.link(form, home, "Create account").guard =
        confirmedGuard("Password is strong and I agree is on", {{{{form, 0}, {0}}, {{form, 2}, {0}}}});
    Transition& refused = shop.link(form, form, "Create account");
    refused.message = word;
    refused.guard = confirmedGuard("Password is " + word, {{{{form, 0}, {1}}}});
    shop.link(form, welcome, "", ActionKind::Back);
    shop.link(signIn, home, "Sign in");
    shop.link(order, home, "", ActionKind::Back);
    shop.link(order, crash, "Add").guard = confirmedGuard("I agree on Register is on", {{{{form, 2}, {0}}}});

    shop.atlas.crashes = {
        {.crash = {.exception = "java.lang.NumberFormatException", .message = word, .stack = "at " + word},
         .screen = order,
         .crashScreen = crash,
         .count = 4,
         .steps = {{},
                   {.kind = ActionKind::Wait},
                   {.kind = ActionKind::Set, .widget = {.label = "Password"}, .entry = {"hunter2", "PASSWORD"}},
                   {.kind = ActionKind::Set, .inputKind = InputKind::Toggle, .entry = {"true"}},
                   {.kind = ActionKind::Tap, .widget = {.label = "Add"}}},
         .replays = 3,
         .reproduced = 3}};
    shop.atlas.gaps = {{.screen = home, .text = word, .remedy = "Pass --allow-risky."}};
    shop.atlas.simulated = true;
    for (int step = 1; step <= 6; ++step) {
        shop.atlas.history.push_back({.actions = 10 * step,
                                      .deviceTime = Duration(40'500 * step),
                                      .screens = step,
                                      .transitions = 2 * step,
                                      .confirmedGuards = step / 2,
                                      .covered = 3 * step,
                                      .required = 24});
    }
    return shop;
}

} // namespace atlas::test
