#include "report/Privacy.h"

#include "base/Text.h"

#include <QRegularExpression>

#include <map>

namespace atlas {
namespace {

/// Content turns up again in messages, guards and other screens' titles, so it is replaced wherever it stands.
class Censor {
public:
    explicit Censor(const Atlas& atlas)
    {
        for (int index = 0; const auto& screen : atlas.screens) {
            for (const ScreenAction& action : screen->actions) {
                if (action.widget.role == ActionRole::Row) {
                    withhold(action.widget.locator.label, tr("Row %1").arg(m_standIns.size() + 1));
                }
            }
            if (screen->kind == ScreenKind::App && isOpenedByRow(atlas, index)) {
                withhold(screen->title, tr("Details %1").arg(screen->id));
            }
            ++index;
        }
    }

    void clean(QString& text) const
    {
        static const QRegularExpression address(R"([\w.+-]{1,64}@[\w-]+(\.[\w-]+)+)",
                                                QRegularExpression::UseUnicodePropertiesOption);
        static const QRegularExpression longNumber(R"(\+?\(?\d(?:[ ().-]{0,2}\d){6,})");
        QString cleaned;
        for (qsizetype at = 0; at < text.size();) {
            const StandIn* found = standInAt(text, at);
            cleaned += found ? QStringView(found->second) : QStringView(text).mid(at, 1);
            at += found ? found->first.size() : 1;
        }
        text = cleaned.replace(address, tr("(address)")).replace(longNumber, tr("(number)"));
    }

    void clean(Locator& widget) const
    {
        clean(widget.label);
        widget.key = "?"; // It is built from the label, and names a widget that has nothing else.
    }

    void clean(ScreenInput& input) const
    {
        clean(input.widget.locator);
        clean(input.reason);
        clean(input.heldBack);
        for (InputClass& each : input.classes) {
            if (input.widget.kind != InputKind::Choice) {
                break;
            }
            // Guards name classes, so two options must not end up with one name.
            const QString shown = each.name;
            clean(each.name);
            if (each.name != shown) {
                each.name = tr("Option %1").arg(&each - input.classes.data() + 1);
                each.values = each.usedValues = {each.name};
            }
        }
    }

    void clean(std::optional<HeldBack>& heldBack) const
    {
        if (heldBack) {
            clean(heldBack->reason);
            clean(heldBack->remedy);
        }
    }

    void clean(Screen& screen) const
    {
        clean(screen.name);
        clean(screen.title);
        for (int number = 1; ScreenInput & input : screen.inputs) {
            const QString label = input.widget.locator.label;
            clean(input);
            if (input.widget.locator.label != label) {
                input.id = QString("input%1").arg(number); // It may be made from the label.
            }
            ++number;
        }
        for (ScreenAction& action : screen.actions) {
            clean(action.widget.locator);
            clean(action.heldBack);
        }
        for (Transition& transition : screen.transitions) {
            clean(transition.message);
            clean(transition.guard.text);
        }
    }

    void clean(CrashGroup& group) const
    {
        clean(group.crash.message);
        clean(group.crash.stack);
        for (Instruction& step : group.steps) {
            clean(step.widget);
            if (step.inputKind == InputKind::Choice) {
                clean(step.entry.value);
            }
        }
    }

private:
    using StandIn = std::pair<const QString, QString>;

    void withhold(const QString& content, const QString& standIn)
    {
        if (!content.isEmpty()) {
            m_standIns.try_emplace(content, standIn);
        }
    }

    /// The longest content that stands at `at` as whole words.
    const StandIn* standInAt(const QString& text, qsizetype at) const
    {
        const auto joined = [&](qsizetype gap) {
            const auto spaced = [](QChar each) { return each.isLetterOrNumber() && each.unicode() < 0x0e00; };
            return gap > 0 && gap < text.size() && spaced(text[gap - 1]) && spaced(text[gap]);
        };
        if (joined(at)) {
            return nullptr;
        }
        const StandIn* longest = nullptr;
        for (auto each = m_standIns.lower_bound(text.mid(at, 1));
             each != m_standIns.end() && each->first.front() == text[at]; ++each) {
            if (QStringView(text).mid(at).startsWith(each->first) && !joined(at + each->first.size())) {
                longest = &*each;
            }
        }
        return longest;
    }

    std::map<QString, QString> m_standIns;
};

} // namespace

Atlas withoutContent(const Atlas& atlas)
{
    const Censor censor(atlas);
    Atlas cleaned = atlas;
    for (auto& screen : cleaned.screens) {
        auto copy = std::make_shared<Screen>(*screen);
        censor.clean(*copy);
        screen = std::move(copy);
    }
    for (CrashGroup& group : cleaned.crashes) {
        censor.clean(group);
    }
    for (Gap& gap : cleaned.gaps) {
        censor.clean(gap.widget);
        censor.clean(gap.text);
        censor.clean(gap.remedy);
    }
    return cleaned;
}

FlowGraph withoutContent(FlowGraph graph, const Atlas& atlas)
{
    const Censor censor(atlas);
    for (QString& variable : graph.variables) {
        censor.clean(variable);
    }
    for (FlowNode& node : graph.nodes) {
        censor.clean(node.name);
    }
    for (FlowEdge& edge : graph.edges) {
        censor.clean(edge.label);
    }
    return graph;
}

} // namespace atlas
