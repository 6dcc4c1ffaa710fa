#pragma once

#include "screen/Page.h"

namespace atlas {

/// Safety does not depend on the user's dictionary, in which a keyword may have been deleted or outranked.
QString builtInDomain(const Input& field);

/// A password, a PIN, a one-time code or part of a card.
bool isCredential(const QString& domain);

/// What a page's inputs, taken together, are for.
enum class FormKind {
    None,    ///< No inputs, or only switches, which save themselves.
    Search,  ///< Search fields alone.
    Choices, ///< No text but searches.
    Ordinary,
    SignUp,
    SignIn,     ///< Asks for an existing password or PIN, or is the first step towards that.
    PhoneCheck, ///< Asks for a number, to send it a code.
    Code,       ///< Asks for that code.
    Card,
    ChangeSecret, ///< Sets a password or PIN of an existing account.
};

FormKind formKindOf(const Page& page);

/// The first labelled button below `input` that may submit it; null when there is none.
const Action* submitButtonAfter(const Input& input, const Page& page);

/// Whether a text of the page belongs to something that can be tapped.
bool isActionLabel(const QString& text, const Page& page);

} // namespace atlas
