#pragma once

#include <QStringList>

#include <cstdint>
#include <vector>

namespace atlas {

/// One thing by which a page may be recognised.
struct Mark {
    enum class Kind : std::uint8_t {
        Text,
        Id,
        Chrome, ///< A control that many screens share: in a toolbar or a tab strip.
        Control,
        Submit,
        Field,
        Choice, ///< A choice or toggle, which may bring other inputs into being.
    };

    std::uint64_t hash = 0;
    Kind kind = Kind::Text;
    bool moves = false; ///< It is in the scroll area.
};

/// What the adaptive identity rule reads of a page. It holds nothing typed or chosen, no error, no figure and no row's
/// words, and nothing that only one driver can see.
struct Outline {
    /// The package, and whether it is a pop-up, has a search bar open, or shows a web page that is a leaf.
    std::uint64_t setting = 0;
    bool popUp = false;
    QString title; ///< Its gist.
    bool titleInBar = false;

    bool scrolled = false;
    std::vector<Mark> marks;             ///< Sorted by hash, without repeats.
    std::vector<std::uint64_t> flow;     ///< The marks that move, ids aside, in reading order.
    std::vector<std::uint64_t> tabs;     ///< Sorted: the tabs that are selected.
    std::vector<std::uint64_t> idleTabs; ///< Sorted: the tabs that are not.
    std::vector<std::uint64_t> rowIds;   ///< Sorted: the ids in rows of data.
    std::vector<std::uint64_t> message;  ///< Sorted: the words of a pop-up's message.

    QString firstMessage; ///< The gist of a pop-up's first sentence.

    /// The gists of the rows in sight. They tell no screens apart, but show when a later title is an item's name.
    QStringList items;
    bool itemsAreData = false; ///< They are surely not the entries of a menu.
};

} // namespace atlas
