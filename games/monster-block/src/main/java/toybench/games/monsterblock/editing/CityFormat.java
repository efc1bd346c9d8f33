package toybench.games.monsterblock.editing;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.json.Shape;
import toybench.engine.json.Shapes;
import toybench.engine.scene.Caveat;
import toybench.engine.scene.Freedom;
import toybench.engine.scene.Item;
import toybench.engine.scene.Placing;
import toybench.engine.scene.Reach;
import toybench.engine.scene.SceneFormat;
import toybench.engine.scene.SceneLevel;
import toybench.engine.scene.Stock;
import toybench.engine.space.Vec3;
import toybench.games.monsterblock.rules.CityCheck;
import toybench.games.monsterblock.rules.CityFault;
import toybench.games.monsterblock.rules.CitySpec;
import toybench.games.monsterblock.rules.MonsterSpec;
import toybench.games.monsterblock.rules.Tuning;

/** Cities, as the level editor sees them. All instances are equal. */
public record CityFormat() implements SceneFormat {
  private static final Vec3 CAR_SIZE = new Vec3(0.95, 1, 1.9);
  private static final Shape.Fields HOUSE = Shapes.of(CitySpec.House.class);
  private static final Shape.Fields PARKED = Shapes.of(CitySpec.Parked.class);
  private static final Shape.Fields START = Shapes.of(CitySpec.Start.class);

  /** The city that a level is. */
  public static CitySpec city(SceneLevel level) {
    return (CitySpec) level.toDocument().value();
  }

  /** The number of the block that a level came from. */
  public static long block(SceneLevel level) {
    return level.settings().path("block").asLong();
  }

  @Override
  public ContentKind<CitySpec> kind() {
    return CitySpec.KIND;
  }

  @Override
  public String id() {
    return "city";
  }

  @Override
  public List<String> lists() {
    return Stream.of(Thing.values()).map(Thing::list).toList();
  }

  @Override
  public List<Stock> palette(Content content) {
    return Palette.stock();
  }

  @Override
  public String stockOf(Item item) {
    return Palette.idOf(item);
  }

  @Override
  public Set<Freedom> freedoms(Item item) {
    return switch (Thing.of(item)) {
      case BUILDING ->
          Set.of(Freedom.SLIDE, Freedom.WIDEN, Freedom.HEIGHTEN, Freedom.DEEPEN, Freedom.MULTIPLY);
      case CAR -> Set.of(Freedom.SLIDE, Freedom.TURN, Freedom.MULTIPLY);
      case START -> Set.of(Freedom.SLIDE);
    };
  }

  @Override
  public List<String> keys(Item item) {
    return shape(item).names();
  }

  @Override
  public Placing placing(Content content, Item item) {
    Vec3 at = new Vec3(item.values().path("x").asDouble(), 0, item.values().path("z").asDouble());
    return switch (Thing.of(item)) {
      case BUILDING -> {
        CitySpec.House house = Thing.house(item);
        double height = house.floors() * content.get(Tuning.KIND).building().floorHeight();
        yield new Placing(at, 0, new Vec3(house.width(), height, house.depth()));
      }
      case CAR -> new Placing(at, Thing.car(item).heading(), CAR_SIZE);
      case START -> {
        double height = MonsterSpec.usual(content).height();
        yield new Placing(at, 0, new Vec3(0.6 * height, height, 0.7 * height));
      }
    };
  }

  @Override
  public Item placed(Content content, Item item, Placing placing) {
    Item moved = with(with(item, "x", placing.at().x()), "z", placing.at().z());
    Vec3 size = placing.size();
    return switch (Thing.of(item)) {
      case BUILDING -> {
        double floors = size.y() / content.get(Tuning.KIND).building().floorHeight();
        yield with(with(with(moved, "width", size.x()), "depth", size.z()), "floors", floors);
      }
      case CAR -> with(moved, "heading", Math.IEEEremainder(placing.turn(), 360));
      case START -> moved;
    };
  }

  @Override
  public Placing bounds(Content content, SceneLevel level) {
    Tuning tuning = content.get(Tuning.KIND);
    double side = tuning.city().size() - 2 * tuning.city().verge();
    double tallest = range(HOUSE, "floors").max() * tuning.building().floorHeight();
    return new Placing(Vec3.ZERO, 0, new Vec3(side, tallest, side));
  }

  /** It meets the middle of every avenue and of every lot, as they are shipped. */
  @Override
  public double gridStep() {
    return 0.65;
  }

  @Override
  public SequencedMap<String, SceneLevel> templates(Content content) {
    SequencedMap<String, SceneLevel> levels = new LinkedHashMap<>();
    Templates.all(content.get(Tuning.KIND)).forEach((id, city) -> levels.put(id, level(city)));
    return levels;
  }

  @Override
  public Optional<SceneLevel> laidOut(Content content, long seed) {
    return Optional.of(level(Templates.block(seed, content.get(Tuning.KIND))));
  }

  @Override
  public List<Caveat> review(Content content, SceneLevel level) {
    List<Integer> counted =
        IntStream.range(0, level.items().size())
            .boxed()
            .sorted(Comparator.comparing(index -> Thing.of(level.items().get(index))))
            .toList();
    return CityCheck.of(content, city(level)).stream()
        .map(found ->
            new Caveat(
                found.fault().fatal(),
                found.fault().key(),
                found.arguments(),
                found.things().stream().map(counted::get).toList()))
        .toList();
  }

  @Override
  public Reach reach(Content content, SceneLevel level, int item) {
    return new Ranges(content, level).from(item);
  }

  @Override
  public Optional<SceneLevel> startingAt(Content content, SceneLevel level, Vec3 point) {
    SceneLevel moved =
        level.withItems(
            level.items().stream()
                .map(item ->
                    Thing.of(item) == Thing.START
                        ? placed(content, item, placing(content, item).withAt(point))
                        : item)
                .toList());
    Set<CityFault> refusals = Set.of(CityFault.START_CRAMPED, CityFault.START_OFF_PLATFORM);
    boolean refused =
        CityCheck.of(content, city(moved)).stream()
            .anyMatch(found -> refusals.contains(found.fault()));
    return refused ? Optional.empty() : Optional.of(moved);
  }

  private SceneLevel level(CitySpec city) {
    return SceneLevel.of(this, CitySpec.KIND.type().of(city));
  }

  /** An item with a number as near to a value as it may be. One that is already there stays. */
  private static Item with(Item item, String key, double value) {
    if (item.values().path(key).asDouble() == value) {
      return item;
    }
    Shape.Numeric range = range(shape(item), key);
    return item.with(key, range.toJson(range.nearest(CitySpec.rounded(value))));
  }

  private static Shape.Numeric range(Shape.Fields shape, String key) {
    return (Shape.Numeric) shape.field(key).shape();
  }

  private static Shape.Fields shape(Item item) {
    return switch (Thing.of(item)) {
      case BUILDING -> HOUSE;
      case CAR -> PARKED;
      case START -> START;
    };
  }
}
