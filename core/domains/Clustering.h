#pragma once

#include "domains/Meaning.h"

#include <span>
#include <vector>

namespace atlas {

struct VectorCluster {
    std::vector<int> members; ///< The most central first.
    double similarity = 1;    ///< The mean over its pairs.
    double silhouette = 0;    ///< The mean over its members, from -1 to 1; 0 for a lone one.
};

/// Agglomerative clustering of unit vectors with average linkage: clusters are joined for as long as the mean cosine
/// similarity between their members is at least `threshold`. Time and memory grow with the square of the count.
std::vector<VectorCluster> clusterVectors(std::span<const WordVector> vectors, float threshold);

} // namespace atlas
