#include "guards/Fit.h"

#include "guards/Cluster.h"
#include "guards/PureSet.h"

#include <cmath>
#include <deque>
#include <limits>

namespace atlas::guards {

namespace {

constexpr double ruleBits = 6;
constexpr double endlessBits = std::numeric_limits<double>::infinity();

/// Builds a chain greedily, then moves and merges its rules while that makes it shorter to write down.
class Fitter {
public:
    Fitter(const Points& points, const Labels& labels)
        : m_points(points), m_labels(labels), m_splitsLeft(12 + points.grid().factors())
    {
    }

    std::vector<Rule> fit()
    {
        build();
        constexpr int mostPasses = 3;
        for (int pass = 0; pass < mostPasses && m_splitsLeft > 0; ++pass) {
            const bool moved = moveRules();
            if (!mergeRules() && !moved) {
                break;
            }
        }

        std::vector<Rule> rules;
        const std::vector<Bits> later = suffixes(m_chain);
        for (std::size_t i = 0; rules.empty() || !rules.back().box.factors.empty(); ++i) {
            rules.push_back({m_chain[i]->box(later[i + 1]), m_chain[i]->label()});
        }
        return rules;
    }

private:
    using Chain = std::vector<const Cluster*>;

    struct Placement {
        double bits = endlessBits;
        int position = 0;
    };

    const Cluster* cluster(int label, Bits members)
    {
        return &m_clusters.emplace_back(m_points, m_labels, label, std::move(members));
    }

    /// An error that only invalid values bring about. Each field that raises it checks for it in its own turn, so it
    /// gets a rule for each.
    bool isRefusal(int label) const
    {
        return label != m_labels.silent() && m_labels.points(label).within(m_points.invalid());
    }

    /// If each outcome has one branch, the first branch's points can be boxed with no rival, and so on down the chain.
    /// So a label is split over several rules only when none can be taken whole.
    void build()
    {
        Chain waiting;
        for (int label = 0; label < m_labels.count(); ++label) {
            Bits rest = m_labels.points(label);
            for (int factor = 0; isRefusal(label) && factor < m_points.grid().factors(); ++factor) {
                const Cells refused = m_points.hull(m_labels.points(label) - m_points.twiceInvalid()) &
                                      m_points.grid().invalid() & m_points.grid().cellsOf(factor);
                if (const Bits members = rest & m_points.havingAny(refused); members.any()) {
                    waiting.push_back(cluster(label, members));
                    rest -= members;
                }
            }
            if (rest.any()) {
                waiting.push_back(cluster(label, rest));
            }
        }

        for (Bits remaining = m_points.all(); !waiting.empty(); remaining -= m_chain.back()->members()) {
            const auto [whole, tolerable] = cleanest(waiting, remaining);
            const Cluster* part = tolerable || m_splitsLeft <= 0 ? nullptr : bestPart(waiting, remaining);
            m_chain.push_back(part ? part : whole);

            const auto source = std::ranges::find_if(waiting, [&](const Cluster* candidate) {
                return candidate->members().meets(m_chain.back()->members());
            });
            if (const Bits rest = (*source)->members() - m_chain.back()->members(); rest.any()) {
                *source = cluster((*source)->label(), rest);
            } else {
                waiting.erase(source);
            }
        }
    }

    /// The cluster to take whole, and whether noise could account for the rivals that come with it.
    std::pair<const Cluster*, bool> cleanest(const Chain& waiting, const Bits& remaining) const
    {
        std::pair<const Cluster*, bool> best;
        std::pair least(endlessBits, endlessBits);
        for (const Cluster* candidate : waiting) {
            const Cluster::Shape shape = candidate->shape(remaining);
            const double perPoint = m_labels.flaky(candidate->label()) ? 15 : 0.6;
            const double allowance = 20 + perPoint * candidate->members().count();
            const std::pair cost(shape.forcedBits / allowance, shape.bits - lastBits(*candidate));
            if (cost < least) {
                least = cost;
                best = {candidate, shape.forcedBits <= allowance};
            }
        }
        return best;
    }

    const Cluster* bestPart(const Chain& waiting, const Bits& remaining)
    {
        const Cluster* best = nullptr;
        double mostSaved = -endlessBits;
        for (const Cluster* whole : waiting) {
            const Bits members = largePureSet(m_points, whole->members(), remaining);
            if (!members.any()) {
                continue;
            }
            const Cluster* part = cluster(whole->label(), members);
            const double surprise = std::log2(double(remaining.count()) / whole->members().count());
            const double saved = members.count() * surprise - part->shape(remaining).bits + lastBits(*part);
            if (saved > mostSaved) {
                mostSaved = saved;
                best = part;
            }
        }
        // Splinters that explain nothing are the mark of chance, and there would be no end to them.
        const bool splinter = best && mostSaved < 0 && 30 * best->members().count() < remaining.count();
        m_splitsLeft -= splinter ? 8 : 1;
        return best;
    }

    /// What speaks for a label being the final "else", as negative bits. A form that validates ends in success, and
    /// its first row is all valid. Any other form tends to end in doing nothing.
    double lastBits(const Cluster& last) const
    {
        const bool isSilent = last.label() == m_labels.silent();
        if (m_points.grid().invalid().any()) {
            return isSilent || isRefusal(last.label()) ? 0 : (last.members().has(0) ? -1.5 : -1);
        }
        return isSilent ? -8 : 0;
    }

    /// For each position, the points of the clusters from there on.
    std::vector<Bits> suffixes(const Chain& chain) const
    {
        std::vector<Bits> later(chain.size() + 1, m_points.none());
        for (auto i = chain.size(); i-- > 0;) {
            later[i] = later[i + 1] | chain[i]->members();
        }
        return later;
    }

    double chainBits() const
    {
        const std::vector<Bits> later = suffixes(m_chain);
        double bits = lastBits(*m_chain.back());
        for (std::size_t i = 0; i < m_chain.size(); ++i) {
            bits += ruleBits + m_chain[i]->shape(later[i + 1]).bits;
        }
        return bits;
    }

    Placement bestPlacement(const Chain& chain, const Cluster& added) const
    {
        const std::vector<Bits> later = suffixes(chain);
        std::vector<double> own;
        double others = ruleBits;
        for (std::size_t i = 0; i < chain.size(); ++i) {
            own.push_back(chain[i]->shape(later[i + 1]).bits);
            others += ruleBits + own.back();
        }
        Placement best;
        for (int position = 0;; ++position) {
            const bool isLast = position == std::ssize(chain);
            const double bits = others + added.shape(later[position]).bits + lastBits(isLast ? added : *chain.back());
            if (bits < best.bits) {
                best = {bits, position};
            }
            if (isLast) {
                return best;
            }
            others += chain[position]->shape(later[position + 1] | added.members()).bits - own[position];
        }
    }

    /// Puts `added` in its best place instead of `removed`, if that makes the chain cheaper than `bits`.
    bool replace(std::initializer_list<const Cluster*> removed, const Cluster* added, double& bits)
    {
        Chain chain = m_chain;
        for (const Cluster* old : removed) {
            std::erase(chain, old);
        }
        const Placement placement = bestPlacement(chain, *added);
        if (placement.bits >= bits) {
            return false;
        }
        chain.insert(chain.begin() + placement.position, added);
        m_chain = std::move(chain);
        bits = placement.bits;
        return true;
    }

    bool moveRules()
    {
        bool moved = false;
        double bits = chainBits();
        for (const Cluster* rule : Chain(m_chain)) {
            moved = replace({rule}, rule, bits) || moved;
        }
        return moved;
    }

    bool sameInvalidField(const Cluster& a, const Cluster& b) const
    {
        const Grid& grid = m_points.grid();
        const Cells cells = m_points.hull(a.members() | b.members());
        return !grid.mostlyValid(cells, 0);
    }

    bool mergeRules()
    {
        const auto before = m_chain.size();
        double bits = chainBits();
        for (std::size_t second = 1; second < m_chain.size(); ++second) {
            const Bits later = suffixes(m_chain)[second + 1];
            for (std::size_t first = 0; first < second; ++first) {
                const Cluster* a = m_chain[first];
                const Cluster* b = m_chain[second];
                if (a->label() != b->label() || (isRefusal(a->label()) && !sameInvalidField(*a, *b))) {
                    continue;
                }
                const Cluster* both = cluster(a->label(), a->members() | b->members());
                if (both->shape(later).forcedBits < bits / 2 && replace({a, b}, both, bits)) {
                    --second;
                    break;
                }
            }
        }
        return m_chain.size() < before;
    }

    const Points& m_points;
    const Labels& m_labels;
    int m_splitsLeft;
    std::deque<Cluster> m_clusters;
    Chain m_chain;
};

} // namespace

std::vector<Rule> fitRules(const Points& points, const Labels& labels)
{
    return Fitter(points, labels).fit();
}

} // namespace atlas::guards
