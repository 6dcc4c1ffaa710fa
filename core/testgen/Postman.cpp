#include "testgen/Postman.h"

#include <algorithm>
#include <limits>

namespace atlas {

// A minimum-cost flow, by successive shortest paths.
int postmanBound(int places, const std::vector<Road>& required, const std::vector<Road>& roads)
{
    constexpr int unreached = std::numeric_limits<int>::max() / 2;
    int total = 0;
    std::vector<int> surplus(places);
    for (const Road& road : required) {
        total += road.length;
        ++surplus[road.to];
        --surplus[road.from];
    }
    std::vector<int> flow(roads.size());
    struct Arrival {
        int distance = unreached;
        int from = -1;
        std::size_t road = 0;
        int direction = 0;
    };
    for (int source = 0; source < places; ++source) {
        while (surplus[source] > 0) {
            std::vector<Arrival> arrivals(places);
            arrivals[source].distance = 0;
            const auto relax = [&](int from, int to, std::size_t road, int direction) {
                const int distance = arrivals[from].distance + direction * roads[road].length;
                const bool nearer = arrivals[from].distance < unreached && distance < arrivals[to].distance;
                arrivals[to] = nearer ? Arrival{distance, from, road, direction} : arrivals[to];
                return nearer;
            };
            for (bool changed = true; changed;) {
                changed = false;
                for (std::size_t road = 0; road < roads.size(); ++road) {
                    changed |= relax(roads[road].from, roads[road].to, road, 1);
                    changed |= flow[road] > 0 && relax(roads[road].to, roads[road].from, road, -1);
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
                flow[arrivals[place].road] += arrivals[place].direction;
            }
            total += arrivals[sink].distance;
            --surplus[source];
            ++surplus[sink];
        }
    }
    return total;
}

} // namespace atlas
