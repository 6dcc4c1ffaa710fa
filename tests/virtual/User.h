#pragma once

#include "support/Test.h"
#include "virtual/Apps.h"
#include "virtual/DirectDevice.h"

#include <algorithm>

namespace atlas::test {

/// The last node that shows or describes `words`, or whose id ends in "/WORDS".
inline const Node* findNode(const Tree& tree, const QString& words)
{
    const auto found = std::find_if(tree.nodes.rbegin(), tree.nodes.rend(), [&](const Node& node) {
        return node.text == words || node.description == words || node.resourceId.endsWith('/' + words);
    });
    return found == tree.nodes.rend() ? nullptr : &*found;
}

/// Uses a virtual app by the words on its screen.
class User {
public:
    explicit User(const QString& app, virt::DirectOptions options = {}) : device(virt::loadApp(app), std::move(options))
    {
        restart();
    }

    void restart(Reset reset = Reset::Keep)
    {
        device.restart(reset);
        seen = device.observe();
    }

    const Node& node(const QString& words) const
    {
        const Node* found = findNode(seen.tree, words);
        if (!found) {
            throw badInput("No \"" + words + "\" on " + screen());
        }
        return *found;
    }

    bool sees(const QString& words) const { return findNode(seen.tree, words) != nullptr; }
    QPoint at(const QString& words) const { return node(words).bounds.center(); }

    User& perform(const Gesture& gesture)
    {
        device.perform({&gesture, 1});
        seen = device.observe();
        return *this;
    }

    User& tap(const QString& words) { return perform(gesture::Tap{at(words)}); }
    User& type(const QString& words, const QString& text) { return perform(gesture::Type{at(words), text, 99}); }
    User& back() { return perform(gesture::Back{}); }
    User& scroll() { return perform(gesture::Swipe{{540, 1900}, {540, 500}}); }

    QString screen() const
    {
        const int index = device.app().currentScreen();
        return index < 0 ? QString() : device.app().truth().screens[index].name;
    }

    virt::DirectDevice device;
    Observation seen;
};

} // namespace atlas::test
