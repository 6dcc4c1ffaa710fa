#include "domains/Clustering.h"

#include <algorithm>

namespace atlas {
namespace {

/// Follows a chain of nearest neighbours until two clusters are each other's nearest, and joins those.
class Agglomeration {
public:
    explicit Agglomeration(std::span<const WordVector> vectors) : m_similarities(vectors.size())
    {
        for (int one = 0; one < std::ssize(vectors); ++one) {
            m_open.push_back(one);
            m_members.push_back({one});
            for (int other = 0; other < one; ++other) {
                m_similarities[one].push_back(dot(vectors[one], vectors[other]));
            }
        }
    }

    std::vector<VectorCluster> run(float threshold)
    {
        std::vector<VectorCluster> closed;
        std::vector<int> chain;
        while (!m_open.empty()) {
            if (chain.empty()) {
                chain.push_back(m_open.front());
            }
            const int last = chain.back();
            const int previous = chain.size() > 1 ? chain[chain.size() - 2] : -1;
            const int next = nearest(last, previous);
            if (next < 0 || between(last, next) < threshold) {
                // A mean is never above its parts, so no later cluster will be near enough either.
                closed.push_back({std::move(m_members[last])});
                std::erase(m_open, last);
                chain.pop_back();
            } else if (next == previous) {
                join(previous, last);
                chain.resize(chain.size() - 2);
            } else {
                chain.push_back(next);
            }
        }
        return closed;
    }

private:
    float& between(int one, int other) { return m_similarities[std::max(one, other)][std::min(one, other)]; }

    /// `preferred` wins a tie, so that the chain ends.
    int nearest(int cluster, int preferred)
    {
        int best = preferred;
        for (const int other : m_open) {
            if (other != cluster && (best < 0 || between(cluster, other) > between(cluster, best))) {
                best = other;
            }
        }
        return best;
    }

    void join(int kept, int gone)
    {
        std::erase(m_open, gone);
        std::vector<int>& members = m_members[kept];
        members.insert(members.end(), m_members[gone].begin(), m_members[gone].end());
        const float share = static_cast<float>(m_members[gone].size()) / static_cast<float>(members.size());
        for (const int other : m_open) {
            if (other != kept) {
                between(kept, other) += share * (between(gone, other) - between(kept, other));
            }
        }
    }

    std::vector<std::vector<float>> m_similarities; ///< The lower triangle.
    std::vector<std::vector<int>> m_members;
    std::vector<int> m_open;
};

} // namespace

std::vector<VectorCluster> clusterVectors(std::span<const WordVector> vectors, float threshold)
{
    std::vector<VectorCluster> clusters = Agglomeration(vectors).run(threshold);
    // A vector's mean similarity to a cluster is its product with the cluster's sum, over the cluster's size.
    std::vector<WordVector> sums(clusters.size());
    for (std::size_t index = 0; index < clusters.size(); ++index) {
        for (const int member : clusters[index].members) {
            addTo(sums[index], vectors[member]);
        }
    }
    for (std::size_t index = 0; index < clusters.size(); ++index) {
        VectorCluster& cluster = clusters[index];
        const auto size = static_cast<double>(cluster.members.size());
        if (cluster.members.size() == 1) {
            continue;
        }
        const auto closeness = [&](int member) { return (dot(vectors[member], sums[index]) - 1) / (size - 1); };
        std::ranges::stable_sort(cluster.members, std::greater(), closeness);
        cluster.similarity = 0;
        for (const int member : cluster.members) {
            double outside = 2;
            for (std::size_t other = 0; other < clusters.size(); ++other) {
                const double distance = 1 - dot(vectors[member], sums[other]) / double(clusters[other].members.size());
                outside = other == index ? outside : std::min(outside, distance);
            }
            const double inside = 1 - closeness(member);
            cluster.similarity += closeness(member) / size;
            cluster.silhouette += (outside - inside) / std::max(outside, inside) / size;
        }
    }
    return clusters;
}

} // namespace atlas
