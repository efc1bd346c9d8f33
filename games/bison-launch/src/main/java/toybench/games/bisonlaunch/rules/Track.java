package toybench.games.bisonlaunch.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.Dice;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Vec2;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Grid;
import toybench.games.bisonlaunch.rules.spec.ChunkSpec;
import toybench.games.bisonlaunch.rules.spec.ContentCheck;
import toybench.games.bisonlaunch.rules.spec.Tile;
import toybench.games.bisonlaunch.rules.spec.Tuning;

/**
 * The things round the bison. Chunks are laid ahead of him and forgotten behind, so it is as small
 * after a hundred miles as at the ring.
 */
public final class Track {
  /** The level that is strung from all the chunks. */
  public static final String ENDLESS = ContentCheck.ENDLESS;

  /** Where the first chunk begins, clear of the ring. */
  public static final double FIRST_CHUNK = 16;

  public static final double AHEAD = 200;
  public static final double BEHIND = 100;

  /** How much bare ground is laid when no chunk turns up at a distance. */
  private static final double BARE = 40;

  private final String level;
  private final Dice dice;

  /** Left to right. */
  private final List<Thing> things;

  /** The chunks still to come in this deal, so that each turns up before any comes round again. */
  private final List<String> deal;

  private SortedMap<String, ChunkSpec> chunks;
  private double laidTo = FIRST_CHUNK;
  private long thingsLaid;

  /** Where the last chunk was dealt. */
  private double dealtAt = FIRST_CHUNK;

  Track(Content content, RunSetup setup) {
    level = setup.level();
    dice = new Dice(setup.seed());
    things = new ArrayList<>();
    deal = new ArrayList<>();
    chunks = content.all(ChunkSpec.KIND);
  }

  Track(Track other) {
    level = other.level;
    dice = other.dice.copy();
    things = new ArrayList<>(other.things);
    deal = new ArrayList<>(other.deal);
    chunks = other.chunks;
    laidTo = other.laidTo;
    thingsLaid = other.thingsLaid;
    dealtAt = other.dealtAt;
  }

  /**
   * Left to right, from at least {@link #BEHIND} him to at least {@link #AHEAD}. Do not change the
   * list.
   */
  public List<Thing> things() {
    return things;
  }

  /** The index among {@link #things} of the first at or past a distance. */
  public int firstFrom(double x) {
    int low = 0;
    int high = things.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (things.get(middle).x() < x) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Where a chunk that is flown alone has him start, if it says. */
  Optional<Vec2> start() {
    return Optional.ofNullable(alone())
        .flatMap(chunk ->
            new Grid(chunk.tiles())
                .placesOf(Tile.START.symbol()).stream().findFirst().map(chunk::middleOf))
        .map(middle -> new Vec2(FIRST_CHUNK + middle.x(), middle.y()));
  }

  void retune(Content content) {
    chunks = content.all(ChunkSpec.KIND);
  }

  void follow(double x, Tuning.Hardening hardening) {
    while (laidTo < x + AHEAD) {
      things.subList(0, firstFrom(x - BEHIND)).clear();
      ChunkSpec chunk = level.equals(ENDLESS) ? next() : alone();
      if (chunk != null) {
        lay(chunk, hardening);
      }
      laidTo += chunk == null ? BARE : chunk.length();
    }
  }

  Thing take(int index) {
    return things.remove(index);
  }

  void hash(StateHash hash) {
    dice.hash(hash);
    hash.add(laidTo).add(thingsLaid).add(dealtAt);
    deal.forEach(id -> hash.add(id.hashCode()));
    things.forEach(thing -> hash.add(thing.id()).add(thing.tile()).add(thing.x()).add(thing.y()));
  }

  private @Nullable ChunkSpec alone() {
    return level.equals(ENDLESS) ? null : chunks.get(level);
  }

  private @Nullable ChunkSpec next() {
    deal.removeIf(id -> !chunks.containsKey(id) || !chunks.get(id).turnsUpAt(laidTo));
    boolean afresh = deal.isEmpty();
    // A chunk whose distance has just come joins the deal in hand, and does not wait for the next.
    chunks.forEach((id, chunk) -> {
      if (chunk.turnsUpAt(laidTo) && (afresh || !chunk.turnsUpAt(dealtAt))) {
        for (int copy = 0; copy < chunk.weight(); copy++) {
          deal.add(dice.below(deal.size() + 1), id);
        }
      }
    });
    dealtAt = laidTo;
    return deal.isEmpty() ? null : chunks.get(deal.removeLast());
  }

  /**
   * Ever fewer of its bears and sweets are there, and at last none, which ends every run. Those in
   * neighbouring columns stay or go together, so that a target is as wide as it was drawn.
   */
  private void lay(ChunkSpec chunk, Tuning.Hardening hardening) {
    double along = (laidTo - FIRST_CHUNK) / hardening.barrenAt();
    double barren = along * along;
    int huddleEnd = -1;
    boolean huddleGone = false;
    for (int column = 0; column < chunk.columns(); column++) {
      for (int row = 0; row < chunk.tiles().size(); row++) {
        char symbol = chunk.tiles().get(row).charAt(column);
        Tile tile = symbol == Tile.AIR.symbol() ? Tile.AIR : Tile.of(symbol).orElseThrow();
        boolean thins = tile.bear() || tile == Tile.SWEET;
        if (thins) {
          huddleGone = column <= huddleEnd ? huddleGone : dice.chance(barren);
          huddleEnd = column + 1;
        }
        if (tile.radius() > 0 && !(thins && huddleGone)) {
          Vec2 middle = chunk.middleOf(new Cell(column, row));
          things.add(new Thing(thingsLaid++, tile, laidTo + middle.x(), middle.y()));
        }
      }
    }
  }
}
