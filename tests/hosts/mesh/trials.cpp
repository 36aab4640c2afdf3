// mesh_trials [FIRST_SEED [COUNT]]: how soldiers cope with storeys, on each level, at the origin
// and 5 km from it. Places are drawn at random, and each trial prints how often it went well.
#include "story.h"

#include <algorithm>
#include <fstream>
#include <iostream>
#include <random>
#include <sstream>

namespace {

constexpr float storey = 2.5F; // metres at least

struct Stage {
    const Level &level;
    const std::vector<Vector> &places;
    uint64_t seed;
    float step_height;
};

// A random two places that suit.
template <typename Test> std::pair<Vector, Vector> draw_pair(const Stage &stage, Test suits) {
    std::mt19937_64 random(stage.seed);
    for (int i = 0; i < 5000000; i++) {
        Vector first = stage.places[random() % stage.places.size()];
        Vector second = stage.places[random() % stage.places.size()];
        if (suits(first, second)) {
            return {first, second};
        }
    }
    throw std::runtime_error("no two places suit the trial");
}

// By trying every triangle, so that it owes nothing to the backends.
bool crosses_level(const Level &level, Vector from, Vector to) {
    const Vector way = to - from;
    for (size_t i = 0; i < level.indices.size(); i += 3) {
        Vector a = level.vertices[level.indices[i]] - from;
        Vector b = level.vertices[level.indices[i + 1]] - from;
        Vector c = level.vertices[level.indices[i + 2]] - from;
        auto sides = std::minmax(
            {dot(cross(a, b - a), way), dot(cross(b, c - b), way), dot(cross(c, a - c), way)});
        Vector normal = cross(b - a, c - a);
        float share = dot(a, normal) / dot(way, normal);
        if ((sides.first >= 0 || sides.second <= 0) && share > 0 && share < 1) {
            return true;
        }
    }
    return false;
}

// The second is straight over the first, with floor all round it.
std::pair<Vector, Vector> draw_stacked(const Stage &stage,
                                       const std::function<bool(Vector)> &suits_below = nullptr) {
    return draw_pair(stage, [&](Vector below, Vector above) {
        const Vector around[] = {{1.5F, 0, 0}, {-1.5F, 0, 0}, {0, 1.5F, 0}, {0, -1.5F, 0}};
        return above.z - below.z > storey && length(flat(above - below)) < 0.2F &&
               std::all_of(std::begin(around), std::end(around),
                           [&](Vector aside) {
                               return crosses_level(stage.level, below + up(1.9F),
                                                    above + aside + up(0.5F));
                           }) &&
               (!suits_below || suits_below(below));
    });
}

bool plays_the_story(const Stage &stage) {
    Game game(stage.level, stage.seed);
    std::ostringstream told;
    game.generate_cover();
    play_story(game, stage.places, stage.seed, told);
    return true;
}

// A soldier patrols to another storey in good time, and never passes through the level.
bool walks_between(const Stage &stage, Vector from, Vector to) {
    Game game(stage.level, stage.seed);
    emerge_id soldier = game.add_soldier(from, {1, 0, 0});
    game.add_patrol_point(to);
    const Vector chest = up(stage.step_height + 0.25F);
    Vector last = from;
    bool went_through = false;
    bool arrived = play_until(game, 3 + 1.25F * game.walking_distance(from, to) / 1.8F, [&] {
        Vector now = game.pose_of(soldier).position;
        if (length(now - last) > 0.5F) {
            went_through |= crosses_level(stage.level, last + chest, now + chest);
            last = now;
        }
        return length(flat(now - to)) < 1.2F && std::fabs(now.z - to.z) < 1.6F;
    });
    return arrived && !went_through;
}

bool uses_stairs(const Stage &stage) {
    auto [from, to] =
        draw_pair(stage, [](Vector a, Vector b) { return std::fabs(a.z - b.z) > storey; });
    return walks_between(stage, from, to);
}

bool reaches_the_floor_overhead(const Stage &stage) {
    auto [below, above] = draw_stacked(stage);
    return walks_between(stage, below, above);
}

// With eyes all round, so that only the floor can be in the way.
bool sees_not_through_a_floor(const Stage &stage) {
    auto [below, above] = draw_stacked(stage);
    Game game(stage.level, stage.seed);
    emerge_id soldier = game.add_soldier(stage.seed % 2 ? below : above, {1, 0, 0});
    game.add_intruder(stage.seed % 2 ? above : below);
    emerge_sight_desc eyes;
    emerge_sight_desc_init(&eyes, sizeof eyes);
    eyes.near_range = eyes.range;
    game.check(emerge_sight_set(game.world.get(), soldier, &eyes));
    bool saw = play_until(game, 2, [&] { return game.sees_intruder(soldier); });
    emerge_sight_report why;
    game.check(emerge_explain_sight(game.world.get(), soldier, game.intruder, &why, sizeof why));
    return !saw && why.verdict == EMERGE_SIGHT_BLOCKED;
}

// The way that a soldier takes past a body, which stands at `bystander` if that is given.
std::vector<float> track_of(const Stage &stage, Vector from, Vector to, const Vector *bystander) {
    Game game(stage.level, stage.seed);
    emerge_id soldier = game.add_soldier(from, to - from);
    game.add_patrol_point(to);
    emerge_body_desc desc;
    emerge_body_desc_init(&desc, sizeof desc);
    desc.position = bystander ? *bystander : stage.level.high;
    emerge_id body;
    game.check(emerge_body_create(game.world.get(), &desc, &body));
    std::vector<float> track;
    play_until(game, 2, [&] {
        Vector now = game.pose_of(soldier).position;
        track.insert(track.end(), {now.x, now.y});
        return false;
    });
    return track;
}

// One on the floor above changes nothing, where one on the same floor does.
bool avoids_not_through_a_floor(const Stage &stage) {
    const Game game(stage.level, stage.seed);
    const Vector half = {2, 0, 0};
    auto [below, above] = draw_stacked(stage, [&](Vector place) {
        return game.walking_distance(place - half, place + half) < 2.01F * length(half);
    });
    auto track = [&, at = below](const Vector *bystander) {
        return track_of(stage, at - half, at + half, bystander);
    };
    return track(&above) == track(nullptr) && track(&below) != track(nullptr);
}

// The squad is told only where the intruder was. He hides on another storey, out of its sight.
bool searches_across_storeys(const Stage &stage) {
    Game game(stage.level, stage.seed);
    auto [marker, hideout] = draw_pair(stage, [&](Vector a, Vector b) {
        return std::fabs(a.z - b.z) > storey && length(a - b) < 20 &&
               game.walking_distance(a, b) < 30 &&
               crosses_level(stage.level, a + up(eye_height), b + up(1.8F));
    });
    game.add_intruder(hideout);
    const Vector away = flat(marker - hideout); // It is zero if he is right overhead.
    for (float aside : {0.0F, 0.1F}) {
        game.add_soldier(marker + Vector{aside, 0, 0}, length(away) > 0 ? away : unit(away));
    }
    game.check(emerge_hivemind_set_alert(game.world.get(), game.squad, EMERGE_ALERT_HIGH, &marker));
    return play_until(game, 120, [&] { return game.squad_state().alert == EMERGE_ALERT_COMBAT; });
}

std::vector<emerge_spot_desc> covers_of(const Game &game) {
    std::vector<emerge_id> ids(game.cover_count);
    std::vector<emerge_spot_desc> covers(ids.size());
    uint32_t count = 0;
    game.check(emerge_get_spots(game.world.get(), ids.data(), game.cover_count, &count));
    for (size_t i = 0; i < ids.size(); i++) {
        game.check(emerge_spot_get(game.world.get(), ids[i], &covers[i], sizeof covers[i]));
    }
    return covers;
}

// A soldier who meets the intruder, with cover at hand that faces him.
bool takes_generated_cover(const Stage &stage) {
    Game game(stage.level, stage.seed);
    game.generate_cover();
    const std::vector<emerge_spot_desc> covers = covers_of(game);
    auto [post, place] = draw_pair(stage, [&](Vector a, Vector b) {
        auto is_at_hand = [&](const emerge_spot_desc &cover) {
            return length(cover.position - a) < 3 &&
                   dot(cover.forward, unit(b - cover.position)) > 0.9F &&
                   game.walking_distance(a, cover.position) < 4;
        };
        return length(a - b) > 10 && length(a - b) < 15 && std::fabs(a.z - b.z) < 1 &&
               std::any_of(covers.begin(), covers.end(), is_at_hand) &&
               !crosses_level(stage.level, a + up(eye_height), b + up(1.3F));
    });
    emerge_id soldier = game.add_soldier(post, flat(place - post));
    game.add_intruder(place);
    emerge_id cover = EMERGE_NONE;
    return play_until(game, 20, [&] {
        game.check(emerge_body_get_cover(game.world.get(), soldier, &cover));
        return cover != EMERGE_NONE;
    });
}

const struct Trial {
    const char *name;
    bool (*goes_well)(const Stage &);
    bool needs_stacked_floors;
    float least_share;
} trials[] = {
    {"plays the story", plays_the_story, false, 0.9F}, // The intruder may be cornered.
    {"uses stairs", uses_stairs, false, 1},
    {"reaches the floor overhead", reaches_the_floor_overhead, true, 1},
    {"sees not through a floor", sees_not_through_a_floor, true, 1},
    {"avoids not through a floor", avoids_not_through_a_floor, true, 1},
    {"searches across storeys", searches_across_storeys, false, 0.9F},
    {"takes generated cover", takes_generated_cover, false, 0.6F},
};

const struct Venue {
    const char *path;
    float step_height;
    bool has_stacked_floors;
} venues[] = {
    {EXAMPLES "/hosts/mesh/fort.obj", 0.45F, true},
    {EXAMPLES "/../../shared/data/meshes/dungeon.obj", 0.45F, false},
    {EXAMPLES "/../../shared/data/meshes/nav_test.obj", 1.5F, true},
};

bool attempt(const Trial &trial, const Stage &stage) {
    std::string why = "it did not";
    try {
        if (trial.goes_well(stage)) {
            return true;
        }
    } catch (const std::runtime_error &error) {
        why = error.what();
    }
    std::cout << "    seed " << stage.seed << ": " << why << '\n';
    return false;
}

bool try_venue(const Venue &venue, float offset, uint64_t first_seed, int count) {
    const std::string path = venue.path;
    const Level level(path, {offset, offset, 0}, venue.step_height);
    const std::vector<Vector> places = Game(level, 0).find_places(1.5F);
    std::cout << path.substr(path.rfind('/') + 1) << ", moved by " << offset << " m\n";
    bool all_pass = true;
    for (const Trial &trial : trials) {
        if (trial.needs_stacked_floors && !venue.has_stacked_floors) {
            continue;
        }
        int good = 0;
        for (int i = 0; i < count; i++) {
            good += attempt(
                trial, {level, places, first_seed + static_cast<uint64_t>(i), venue.step_height});
        }
        bool passes = static_cast<float>(good) >= trial.least_share * static_cast<float>(count);
        std::cout << "  " << trial.name << ": " << good << " of " << count
                  << (passes ? "" : ": TOO FEW") << std::endl;
        all_pass &= passes;
    }
    return all_pass;
}

} // namespace

int main(int argc, char **argv) {
    const uint64_t first_seed = argc > 1 ? std::stoull(argv[1]) : 1;
    const int count = argc > 2 ? std::stoi(argv[2]) : 10;
    bool all_pass = true;
    for (const Venue &venue : venues) {
        if (!std::ifstream(venue.path)) {
            std::cout << "skipped: there is no " << venue.path << '\n';
            continue;
        }
        for (float offset : {0.0F, 5000.0F}) {
            all_pass &= try_venue(venue, offset, first_seed, count);
        }
    }
    return all_pass ? 0 : 1;
}
