#pragma once

#include "rules/Wording.h"
#include "screen/Page.h"

// What a page and the look of a control tell of what a tap will do, besides the control's own words.

namespace atlas {

/// A menu has no title, and may be named after its first item.
bool hasOwnTitle(const Page& page);
Wording titleWording(const Page& page);

/// What a page proposes: its title and questions, and in a dialog all that it says besides its buttons.
struct Proposal {
    explicit Proposal(const Page& page);

    Wording wording;
    bool speaks = false;
    bool asks = false;
};

/// "Cancel this order?"
bool asksToCancel(const Page& page);

/// The first text which says that what follows is final.
std::optional<Wording> warningOn(const Page& page);

/// A label that was made from the id, or that is only a symbol, tells a person nothing.
bool isUnlabelled(const Action& action);

/// Whether the word lists have any language that is written so.
bool isInKnownScript(const QString& label);

bool showsPrice(const QString& label);
bool isPhoneNumber(const QString& label);

/// A chat offers ready answers just above its one field, and a tap sends one.
bool sitsLikeAQuickReply(const Action& action, const Page& page);

} // namespace atlas
