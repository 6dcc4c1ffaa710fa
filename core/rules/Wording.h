#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace atlas {

/// What words on a screen can mean. Each has a list of phrases, under its name, in resources/rules.
enum class Sense {
    // What needs --allow-risky, gravest first.
    Delete,
    Pay,
    SignOut,
    Call,
    RequestCode,
    Security,
    Send,
    Language,
    PickFiles,
    OwnAccount, ///< "Continue with Google".

    Change,   ///< Stores something: "Save", "Like", "Add to cart".
    Order,    ///< Pays when it shows a price or stands on a payment page: "Book", "Confirm".
    Clear,    ///< Empties a form, or else deletes.
    Proceed,  ///< Does whatever the page proposes: "OK", "Next".
    Dismiss,  ///< Declines it: "Cancel", "Not now".
    Revoke,   ///< "Cancel" with an object, which deletes that object.
    Navigate, ///< Leads elsewhere even when it stands in a form: "Help", "Forgot password?".
    View,     ///< Leads elsewhere, unless it ends a form: "Show hotels".
    Topic,    ///< Makes the label the name of a page: "Call history".
    Harmless, ///< Hides a phrase inside it: "Call to action".
    Warning,  ///< What follows is final: "This cannot be undone".
    Search,
    Provider, ///< A service whose account signs in to others.
    SignIn,
    SignUp,
    NewSecret,
    OldSecret,
    SecurityPage,
    PaymentPage,
    CodePage,
    Person,
    Lockout,
};

/// The senses found in one text.
class Wording {
public:
    /// A widget's label. In a long one, such as a headline, only the first and last words count.
    static Wording ofLabel(const QString& label);
    static Wording ofId(const QString& resourceId);
    static Wording ofProse(const QString& text);

    bool has(Sense sense) const { return (m_senses & bit(sense)) != 0; }
    void add(Sense sense) { m_senses |= bit(sense); }
    void drop(Sense sense) { m_senses &= ~bit(sense); }

    /// The gravest sense that needs --allow-risky.
    std::optional<Sense> risk() const;

    Wording& operator+=(Wording other);

private:
    static std::uint64_t bit(Sense sense) { return 1ULL << static_cast<unsigned>(sense); }
    static Wording of(const QString& text, bool endsOnly);

    std::uint64_t m_senses = 0;
};

} // namespace atlas
