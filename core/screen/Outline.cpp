#include "screen/Outline.h"

#include "base/Hash.h"
#include "screen/Reading.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr std::size_t mostMarks = 400;
constexpr qsizetype mostItems = 60;

void sortUnique(std::vector<std::uint64_t>& hashes)
{
    std::ranges::sort(hashes);
    hashes.erase(std::unique(hashes.begin(), hashes.end()), hashes.end());
}

/// A path, an address and the name after a greeting are data.
QString steadyWordsOf(const Part& text)
{
    if (text.caption.startsWith(u'/') || text.caption.contains(u"://")) {
        return "path";
    }
    const QString gist = gistOf(text.caption);
    return !text.says.has(Meaning::Greeting) || gist.isEmpty() ? gist
           : isIdeograph(gist[0])                              ? gist.left(2)
                                                               : gist.section(u' ', 0, 0);
}

class OutlineDrawer {
public:
    explicit OutlineDrawer(Reading& reading)
        : m_reading(reading), m_outline(reading.page.outline), m_passing(reading.findings.size())
    {
    }

    void draw()
    {
        drawSetting();
        drawParts();
        drawTabs();
        drawInputs();
        drawActions();
        if (!m_reading.hasPicker || !m_outline.popUp) {
            drawTexts();
        }
        std::ranges::stable_sort(m_flow, readsBefore, &std::pair<QRect, std::uint64_t>::first);
        for (const auto& [bounds, hash] : m_flow) {
            m_outline.flow.push_back(hash);
        }
        auto& marks = m_outline.marks;
        std::ranges::stable_sort(marks, {}, &Mark::hash);
        const auto repeats = std::ranges::unique(marks, {}, &Mark::hash);
        marks.erase(repeats.begin(), repeats.end());
        for (auto* hashes : {&m_outline.tabs, &m_outline.idleTabs, &m_outline.rowIds, &m_outline.message}) {
            sortUnique(*hashes);
        }
    }

private:
    void mark(const Part& part, Mark::Kind kind, Hash hash)
    {
        if (m_outline.marks.size() == mostMarks) {
            return;
        }
        const bool moves =
            m_reading.scrollArea != nullptr && m_reading.scrollArea != &part && m_reading.scrollArea->holds(part);
        m_outline.marks.push_back({hash.value(), kind, moves});
        if (moves && kind != Mark::Kind::Id) {
            m_flow.emplace_back(part.bounds, hash.value());
        }
    }

    /// Whether the part says nothing of which screen this is.
    bool isPassing(const Part& part) const
    {
        return m_passing[m_reading.layout.positionOf(part)] || m_reading.inData(part) ||
               (m_reading.page.leaf && part.web != nullptr);
    }

    void drawSetting()
    {
        const Layout& layout = m_reading.layout;
        const bool searching = std::ranges::any_of(m_reading.inputs, [](const FoundInput& found) {
            return found.input.kind == InputKind::Text && found.part->bar != nullptr;
        });
        const bool showsWebLeaf = m_reading.page.leaf && std::ranges::any_of(layout.parts(), [](const Part& part) {
                                      return part.is(Widget::Web);
                                  });
        const QString package = layout.parts().empty() ? QString() : layout.parts().front().node->package;
        m_outline.setting = Hash().add(package).add(layout.isPopUp()).add(searching).add(showsWebLeaf).value();
        m_outline.popUp = layout.isPopUp();
        if (m_reading.title != nullptr && !isPassing(*m_reading.title)) {
            m_outline.title = steadyWordsOf(*m_reading.title);
            m_outline.titleInBar = m_reading.titleInBar;
        }

        m_outline.scrolled = m_reading.scrolled;
    }

    void drawParts()
    {
        const Layout& layout = m_reading.layout;
        for (const Part& part : layout.parts()) {
            const bool small = areaOf(part.bounds) * 4 < areaOf(layout.window());
            const bool passing =
                part.idSays.has(Meaning::PassingId, Meaning::ErrorId, Meaning::HelperId, Meaning::Accessory) ||
                part.is(Widget::Progress);
            if (passing && !part.isInput()) {
                std::fill_n(m_passing.begin() + layout.positionOf(part), small ? part.size : 1, true);
            }
            const Use use = m_reading.of(part).use;
            // Web pages make their ids up as they go.
            if (part.id.isEmpty() || part.web != nullptr || part.idSays.has(Meaning::FrameId) || use == Use::Input ||
                use == Use::Notice || use == Use::Tab) {
                continue;
            }
            if (m_reading.inData(part) && !m_passing[layout.positionOf(part)]) {
                m_outline.rowIds.push_back(Hash().add(part.id).value());
            } else if (!isPassing(part) && use != Use::Opener && m_reading.of(part).list < 0) {
                mark(part, Mark::Kind::Id, Hash().add(u"id").add(part.id));
            }
        }
    }

    void drawTabs()
    {
        for (const TabStrip& strip : m_reading.tabStrips) {
            for (const Part* tab : strip.tabs) {
                const QString name = gistOf(captionWithin(*tab));
                const Hash hash = Hash().add(u"tab").add(name.isEmpty() ? tab->id : name);
                if (strip.selected != nullptr && !isPassing(*tab) && !(name.isEmpty() && tab->id.isEmpty())) {
                    (tab == strip.selected ? m_outline.tabs : m_outline.idleTabs).push_back(hash.value());
                }
            }
        }
    }

    void drawInputs()
    {
        for (const FoundInput& found : m_reading.inputs) {
            const Input& input = found.input;
            if (!isPassing(*found.part)) {
                const bool byLabel =
                    found.part->web != nullptr && input.kind == InputKind::Text && !input.clues.label.isEmpty();
                const QString name = byLabel ? gistOf(input.clues.label) : input.locator.key;
                mark(*found.part, input.kind == InputKind::Text ? Mark::Kind::Field : Mark::Kind::Choice,
                     Hash().add(nameOf(input.kind)).add(name));
            }
        }
    }

    void drawActions()
    {
        for (const auto& [action, part] : m_reading.actions) {
            if (action.kind != ActionKind::Tap || action.role == ActionRole::Tab || isPassing(*part) ||
                part->isInput()) {
                continue;
            }
            const bool submits = action.role == ActionRole::Button && !m_reading.inputs.empty();
            const bool leaves =
                action.role == ActionRole::Navigation && Meanings(action.locator.label).has(Meaning::Leave);
            const auto kind = part->bar != nullptr || leaves ? Mark::Kind::Chrome
                              : submits                      ? Mark::Kind::Submit
                                                             : Mark::Kind::Control;
            // A dialog's buttons have the same ids whatever they say.
            const bool byLabel = part->web != nullptr || part->node->resourceId.startsWith(u"android:");
            mark(*part, kind, Hash().add(u"tap").add(byLabel ? gistOf(action.locator.label) : action.locator.key));
        }
    }

    void drawTexts()
    {
        const Part* lastRow = nullptr;
        const Part* previous = nullptr;
        for (const Part* text : m_reading.layout.texts()) {
            const Finding& finding = m_reading.of(*text);
            // In "Name: Ann", laid out as two texts, the second is data.
            const bool isValue = previous != nullptr && previous->isFreeText() && previous->parent == text->parent &&
                                 onOneLine(previous->bounds, text->bounds);
            previous = text;
            if (m_reading.inData(*text) && finding.use == Use::None && hasLetter(text->caption) &&
                m_outline.items.size() < mostItems &&
                (finding.row != std::exchange(lastRow, finding.row) || text->idSays.has(Meaning::TitleId))) {
                m_outline.items << gistOf(text->caption);
                m_outline.itemsAreData |= m_reading.lists[finding.list].kind == ListKind::Data;
            }
            if (isPassing(*text) || !text->isFreeText() || text->bar != nullptr) {
                continue;
            }
            const bool isMessage = m_reading.layout.isPopUp() && m_reading.inputs.empty() && finding.list < 0 &&
                                   (finding.use == Use::None || finding.use == Use::Notice);
            if (isValue) {
                continue;
            }
            if (isMessage) {
                addWords(gistOf(text->caption));
            } else if (finding.use == Use::Title
                           ? !m_reading.titleInBar
                           : finding.use == Use::None && (text->id.isEmpty() || text->web != nullptr)) {
                if (const QString gist = steadyWordsOf(*text); hasLetter(gist) && !text->says.has(Meaning::Loading)) {
                    mark(*text, Mark::Kind::Text, Hash().add(gist));
                }
            }
        }
    }

    void addWords(const QString& gist)
    {
        if (m_outline.firstMessage.isEmpty()) {
            m_outline.firstMessage = gist;
        }
        for (const QStringView word : QStringView(gist).split(u' ', Qt::SkipEmptyParts)) {
            const qsizetype length = isIdeograph(word[0]) ? 1 : word.size();
            for (qsizetype at = 0; at < word.size() && m_outline.message.size() < mostMarks; at += length) {
                m_outline.message.push_back(Hash().add(word.sliced(at, length)).value());
            }
        }
    }

    const Reading& m_reading;
    Outline& m_outline;
    std::vector<bool> m_passing;
    std::vector<std::pair<QRect, std::uint64_t>> m_flow;
};

} // namespace

void drawOutline(Reading& reading)
{
    OutlineDrawer(reading).draw();
}

} // namespace atlas
