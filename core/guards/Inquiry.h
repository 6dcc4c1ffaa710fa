#pragma once

#include "guards/Learner.h"
#include "guards/Needs.h"

namespace atlas::guards {

/// Puts a theory to the test: says what is still to be asked, and which labels' guards have stood up to it all.
class Inquiry {
public:
    explicit Inquiry(const Theory& theory);

    /// No row is left that could tell the theory from one close to it.
    bool settled() const { return m_settled; }
    bool confirms(int label) const;

    /// The next few. They are kept few because each answer may change the theory, and with it what is worth asking.
    std::vector<Question> questions() const;

private:
    int batchSize() const;
    void findRepeats();
    void repeat(int point, int expected);
    int pointToVouchFor(int rule) const;
    Contests askableContests() const;

    std::vector<Question> probingQuestions(Random& random) const;

    std::optional<Cells> unrunPart(int label) const;
    int lastFreshTrial(int label) const;
    int drawnAt(int label) const;
    bool freshOutside(int label) const;
    std::vector<Question> confirmingQuestions(Random& random) const;

    const Theory& m_theory;
    const Grid& m_grid;
    const Points& m_points;
    const Labels& m_labels;
    std::vector<Question> m_repeats;
    Bits m_doubtedLabels;

    bool m_errorsCombine = false;
    std::vector<int> m_drawnAt;
    std::vector<int> m_lastFresh;
    bool m_settled = false;
};

} // namespace atlas::guards
