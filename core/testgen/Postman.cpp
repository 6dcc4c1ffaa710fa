#include "testgen/Postman.h"

#include <algorithm>
#include <limits>

namespace atlas {

// A minimum-cost flow, by successive shortest paths.
int postmanBound(int places, const std::vector<Street>& required, const std::vector<Street>& streets)
{
    constexpr int unreached = std::numeric_limits<int>::max() / 2;
    int total = 0;
    std::vector<int> surplus(places);
    for (const Street& street : required) {
        total += street.length;
        ++surplus[street.to];
        --surplus[street.from];
    }
    std::vector<int> flow(streets.size());
    struct Arrival {
        int distance = unreached;
        int from = -1;
        std::size_t street = 0;
        int direction = 0;
    };
    for (int source = 0; source < places; ++source) {
        while (surplus[source] > 0) {
            std::vector<Arrival> arrivals(places);
            arrivals[source].distance = 0;
            const auto relax = [&](int from, int to, std::size_t street, int direction) {
                const int distance = arrivals[from].distance + direction * streets[street].length;
                const bool nearer = arrivals[from].distance < unreached && distance < arrivals[to].distance;
                arrivals[to] = nearer ? Arrival{distance, from, street, direction} : arrivals[to];
                return nearer;
            };
            for (bool changed = true; changed;) {
                changed = false;
                for (std::size_t street = 0; street < streets.size(); ++street) {
                    changed |= relax(streets[street].from, streets[street].to, street, 1);
                    changed |= flow[street] > 0 && relax(streets[street].to, streets[street].from, street, -1);
                }
            }
            int sink = -1;
            for (int place = 0; place < places; ++place) {
                if (surplus[place] < 0 && arrivals[place].distance < (sink < 0 ? unreached : arrivals[sink].distance)) {
                    sink = place;
                }
            }
            if (sink < 0) {
                return total;
            }
            for (int place = sink; place != source; place = arrivals[place].from) {
                flow[arrivals[place].street] += arrivals[place].direction;
            }
            total += arrivals[sink].distance;
            --surplus[source];
            ++surplus[sink];
        }
    }
    return total;
}

} // namespace atlas
