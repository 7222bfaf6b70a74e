// Random mazes of rooms, against a search of every state that knows only which room leads to which.

#include <play/puzzle.hpp>

#include <array>
#include <map>
#include <set>

namespace kiln::test {
namespace {

constexpr int columns = 3, rows = 2, room_count = columns * rows;

enum class Bar : std::uint8_t { none, key_door, lever_door, shutter };

/// A passage from a room to the next in its row or its column. A drop at one end makes it one-way.
struct Passage {
    int from, to;
    Bar bar = Bar::none;
    /// Which key or lever opens it.
    int colour = 0;
    /// A shutter's door is at `from` and its trigger at `to`, unless this is set.
    bool is_reversed = false;
};

struct Item {
    enum class Kind : std::uint8_t { key, lever, goal } kind;
    int colour, room, corner;
};

struct Maze {
    std::array<int, room_count> storeys{};
    std::vector<Passage> passages;
    std::vector<Item> items;
    int start = 0;

    [[nodiscard]] int storey(int room) const { return storeys[static_cast<std::size_t>(room)]; }
};

Maze random_maze(Random& random) {
    Maze maze;
    for (int& storey : maze.storeys) storey = random.one_in(4) ? 0 : 1;
    maze.start = random.whole(0, room_count - 1);
    maze.storeys[static_cast<std::size_t>(maze.start)] = 1;
    std::set<std::pair<int, int>> taken;
    const auto put = [&](Item::Kind kind, int colour, int room) {
        const int corner = random.whole(0, 3);
        if (taken.insert({room, corner}).second) maze.items.push_back({kind, colour, room, corner});
    };
    put(Item::Kind::goal, 0, (maze.start + random.whole(1, room_count - 1)) % room_count);
    for (int room = 0; room < room_count; ++room) {
        for (const int next : {room % columns + 1 < columns ? room + 1 : room_count, room + columns}) {
            if (next >= room_count || random.one_in(8)) continue;
            Passage passage{room, next, static_cast<Bar>(random.whole(0, 3)), random.whole(0, 1), random.one_in(2)};
            if (passage.bar == Bar::shutter && maze.storey(room) != maze.storey(next)) passage.bar = Bar::none;
            if (passage.bar == Bar::key_door || passage.bar == Bar::lever_door)
                put(passage.bar == Bar::key_door ? Item::Kind::key : Item::Kind::lever, passage.colour,
                    random.one_in(3) ? maze.start : random.whole(0, room_count - 1));
            maze.passages.push_back(passage);
        }
    }
    return maze;
}

/// Sets of bits: keys and levers by colour, and items and passages by index.
struct State {
    int room;
    unsigned keys = 0, levers = 0, taken = 0, changed = 0;

    auto operator<=>(const State&) const = default;
};

std::vector<State> moves_from(const Maze& maze, const State& state) {
    std::vector<State> moves;
    for (std::size_t i = 0; i < maze.items.size(); ++i) {
        const Item& item = maze.items[i];
        if (item.room != state.room || item.kind == Item::Kind::goal || (state.taken >> i & 1) != 0) continue;
        State& next = moves.emplace_back(state);
        next.taken |= 1U << i;
        (item.kind == Item::Kind::key ? next.keys : next.levers) |= 1U << item.colour;
    }
    for (std::size_t i = 0; i < maze.passages.size(); ++i) {
        const Passage& passage = maze.passages[i];
        const int other = passage.from + passage.to - state.room;
        if ((passage.from != state.room && passage.to != state.room) || maze.storey(other) > maze.storey(state.room))
            continue;
        const unsigned own = 1U << i, colour = 1U << passage.colour;
        State next = state;
        if (passage.bar == Bar::shutter) {
            const bool is_by_door = (state.room == passage.from) != passage.is_reversed;
            if (is_by_door && (state.changed & own) == 0) next.room = other;
            next.changed |= own;
        } else if (passage.bar == Bar::key_door && (state.changed & own) == 0) {
            if ((state.keys & colour) == 0) continue;
            next.keys &= ~colour;
            next.changed |= own;
        } else if (passage.bar != Bar::lever_door || (state.levers & colour) != 0) {
            next.room = other;
        }
        moves.push_back(next);
    }
    return moves;
}

std::set<State> states_after(const Maze& maze, const State& first) {
    std::set<State> seen{first};
    for (std::vector<State> open{first}; !open.empty();) {
        const State state = open.back();
        open.pop_back();
        for (const State& next : moves_from(maze, state)) {
            if (seen.insert(next).second) open.push_back(next);
        }
    }
    return seen;
}

std::string brute_force_verdicts(const Maze& maze) {
    const auto wins = [&](const State& state) {
        return std::ranges::count(states_after(maze, state), maze.items[0].room, &State::room) > 0;
    };
    if (!wins({maze.start})) return "no, no";
    return std::ranges::all_of(states_after(maze, {maze.start}), wins) ? "yes, yes" : "yes, no";
}

// Rooms are 4 square, and passages 2 long and 1.2 wide.
constexpr float pitch = 6, storey_height = 2.5f, wall_top = 6;
constexpr std::string_view key_names[] = {"red key", "blue key"}, lever_names[] = {"red lever", "blue lever"};
constexpr std::string_view passage_names[] = {"a", "b", "c", "d", "e", "f", "g"};

/// Of its floor.
Vector3 middle_of(const Maze& maze, int room) {
    const int row = room / columns;
    return {pitch * static_cast<float>(room % columns), storey_height * static_cast<float>(maze.storey(room)),
            pitch * static_cast<float>(row)};
}

void add_passage(Puzzle& puzzle, const Maze& maze, const Passage& passage, std::string_view name) {
    const Vector3 from = middle_of(maze, passage.from), to = middle_of(maze, passage.to);
    const float floor = std::max(from.y, to.y);
    const Vector3 middle = (from + to) * Vector3{0.5f, 0, 0.5f};
    const auto box = [&](Vector3 low, Vector3 high) {
        if (from.x == to.x) std::swap(low.x, low.z), std::swap(high.x, high.z);
        return BoundingBox{middle + low, middle + high};
    };
    const auto slab = [&](float along, float half) {
        return puzzle.halls.box(box({along - half, floor, -0.6f}, {along + half, floor + 2.5f, 0.6f}));
    };
    puzzle.halls.block("passage", box({-1, -1, -0.6f}, {1, floor, 0.6f}));
    puzzle.halls.block("wall", box({-1, -1, -2}, {1, wall_top, -0.6f}));
    puzzle.halls.block("wall", box({-1, -1, 0.6f}, {1, wall_top, 2}));
    if (passage.bar == Bar::key_door) {
        puzzle.switches.push_back(
            {.name = name, .touch = slab(0, 0.3f), .uses = key_names[passage.colour], .gives = name});
        puzzle.gates.push_back({name, {slab(0, 0.1f)}, name});
    } else if (passage.bar == Bar::lever_door) {
        puzzle.gates.push_back(
            {name, {slab(0, 0.1f)}, lever_names[passage.colour], Stop{{puzzle.vector({0, 2.5f, 0})}, 0.5f}});
    } else if (passage.bar == Bar::shutter) {
        const float side = passage.is_reversed ? -1 : 1;
        puzzle.switches.push_back({.name = name, .touch = slab(0.8f * side, 0.1f), .gives = name});
        puzzle.gates.push_back({.name = name, .body = {slab(-0.9f * side, 0.1f)}, .fact = name, .appears = true});
    }
}

void build(Puzzle& puzzle, const Maze& maze) {
    const auto fill = [&](Vector3 at, float half_x, float half_z, float top) {
        puzzle.halls.block(top == wall_top ? "wall" : "room",
                           {{at.x - half_x, -1, at.z - half_z}, {at.x + half_x, top, at.z + half_z}});
    };
    const auto has_passage = [&](int from, int to) {
        return std::ranges::any_of(maze.passages, [&](const Passage& one) { return one.from == from && one.to == to; });
    };
    for (int room = 0; room < room_count; ++room) {
        const Vector3 middle = middle_of(maze, room);
        fill(middle, 2, 2, middle.y);
        fill(middle + Vector3{3, 0, 3}, 1, 1, wall_top);
        if (!has_passage(room, room + 1)) fill(middle + Vector3{3, 0, 0}, 1, 2, wall_top);
        if (!has_passage(room, room + columns)) fill(middle + Vector3{0, 0, 3}, 2, 1, wall_top);
    }
    fill({-3, 0, 3}, 1, 7, wall_top);
    fill({7, 0, -3}, 9, 1, wall_top);
    for (std::size_t i = 0; i < maze.passages.size(); ++i)
        add_passage(puzzle, maze, maze.passages[i], passage_names[i]);
    for (const Item& item : maze.items) {
        const Vector3 at = middle_of(maze, item.room) +
                           Vector3{item.corner % 2 == 0 ? -1.6f : 1.6f, 0, item.corner < 2 ? -1.6f : 1.6f};
        const OrientedBox zone = puzzle.spot(at.x, at.y, at.z);
        const std::string_view name = (item.kind == Item::Kind::key ? key_names : lever_names)[item.colour];
        if (item.kind == Item::Kind::goal) {
            puzzle.goals.emplace_back(zone);
        } else {
            puzzle.switches.push_back({.name = name, .touch = zone, .gives = name});
        }
    }
    puzzle.start = middle_of(maze, maze.start);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(progress_seeded)

BOOST_AUTO_TEST_CASE(both_guards_agree_with_a_search_of_every_state) {
    std::map<std::string, int> outcomes;
    const int count = cases(40);
    for (int seed = 0; seed < count; ++seed) {
        Random random(static_cast<std::uint64_t>(seed) + 2600);
        const Maze maze = random_maze(random);
        Halls halls(random, 0);
        // Too slow to fly from the mouth of one high passage into the next.
        halls.character.speed = halls.scaled(3);
        Puzzle puzzle{halls};
        build(puzzle, maze);
        const std::string expected = brute_force_verdicts(maze);
        BOOST_TEST_CONTEXT("seed " << seed) { KILN_VERDICTS_ARE(puzzle, expected); }
        ++outcomes[expected];
    }
    for (const char* outcome : {"yes, yes", "yes, no", "no, no"}) BOOST_TEST(outcomes[outcome] >= count / 8, outcome);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
