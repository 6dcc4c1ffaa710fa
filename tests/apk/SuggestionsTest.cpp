#include "domains/Suggestions.h"
#include "domains/Clustering.h"
#include "domains/Matcher.h"
#include "support/Test.h"

#include <QtMath>

using namespace atlas;

class SuggestionsTest : public QObject {
    Q_OBJECT

private slots:
    void readsCaptionsOnly()
    {
        const Gist meaning = meaningOf("Please enter your Date of Birth:").value();
        QCOMPARE(meaning.phrase, "date of birth");
        QCOMPARE(meaning.stems, meaningOf("Birth dates (%1$s)")->stems);
        for (const char* text : {"", "42", "of the", "Geburtsdatum", "出生 date", "Device will be erased"}) {
            QVERIFY2(!meaningOf(text), text);
        }
        const WordVector coupon = meaningOf("coupon")->vector;
        QVERIFY(dot(coupon, meaningOf("voucher")->vector) > 0.5 && dot(coupon, meaningOf("height")->vector) < 0.2);
    }

    void matchesAFieldThatNoKeywordFits()
    {
        const auto match = [matcher = DomainMatcher(builtInDictionary())](const QString& label) {
            Input field;
            field.clues.label = label;
            return matcher.match(field);
        };
        QCOMPARE(match("Anniversary").domain, "date");
        QCOMPARE(match("Earnings").reason, "its label says \"Earnings\", which is close in meaning to \"income\"");
        for (const char* label : {"Flight", "Religion", "Girl", "Second"}) {
            QVERIFY2(match(label).fellBack, label);
        }
    }

    void clustersByAverageLinkage()
    {
        const auto at = [](float degrees) {
            return WordVector{std::cos(qDegreesToRadians(degrees)), std::sin(qDegreesToRadians(degrees))};
        };
        // 70 is within 45 degrees of 30, but not of the pair on average.
        const auto clusters = clusterVectors(std::vector{at(0), at(180), at(70), at(30)}, 0.707F);
        QCOMPARE(clusters.size(), 3U);
        const auto pair = std::ranges::find(clusters, 2U, [](const auto& each) { return each.members.size(); });
        QVERIFY(std::ranges::is_permutation(pair->members, std::vector{0, 3}));
        QVERIFY(std::abs(pair->similarity - 0.8660) < 0.001);
        // The mean of 1 - 0.1340 / 0.6580 and 1 - 0.1340 / 0.2340.
        QVERIFY(std::abs(pair->silhouette - 0.6119) < 0.001);
        QVERIFY(clusterVectors({}, 0.7F).empty());
    }

    void offersNewDomainsAndKeywords()
    {
        const std::vector<std::vector<AppString>> apps{
            {{"hint_airport", "Airport"}, {"abc_airport", "Airport terminal"}, {"about", "Weather"}},
            {{"to", "Nearest airport"}, {"from", "Airports"}, {"mail", "E-mail"}}};
        const Suggestions result = suggestDomains(apps, builtInDictionary());
        QCOMPARE(result.offered.size(), 1U);
        const Suggestion& airports = result.offered.front();
        QVERIFY(airports.isNew && airports.apps == 2 && airports.prompts == 1 && airports.silhouette > 0.5);
        QVERIFY(std::ranges::is_permutation(airports.keywords, QStringList{"airport", "nearest airport"}));
        QCOMPARE(domainFault(dictionaryOf(result.offered).domains.at(0)), "");
        QVERIFY(suggestDomains(apps, overlay(builtInDictionary(), dictionaryOf(result.offered))).offered.empty());

        const Domain place{"place", {"airports"}, {{"known", true, {"LHR"}}}};
        const Suggestion more = suggestDomains(apps, overlay(builtInDictionary(), {{place}})).offered.at(0);
        QVERIFY(!more.isNew && more.domain == "place");
        QCOMPARE(more.keywords, airports.keywords);
    }
};

ATLAS_TEST(SuggestionsTest)
#include "SuggestionsTest.moc"
