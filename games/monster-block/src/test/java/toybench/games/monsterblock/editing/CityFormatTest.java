package toybench.games.monsterblock.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.monsterblock.rules.Cities.SHIPPED;
import static toybench.games.monsterblock.rules.Cities.car;
import static toybench.games.monsterblock.rules.Cities.house;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import toybench.engine.json.JsonSource;
import toybench.engine.scene.Caveat;
import toybench.engine.scene.Item;
import toybench.engine.scene.Placing;
import toybench.engine.scene.SceneLevel;
import toybench.engine.scene.Stock;
import toybench.engine.sim.RunSetup;
import toybench.engine.space.Vec3;
import toybench.games.monsterblock.rules.Cities;
import toybench.games.monsterblock.rules.CityFault;
import toybench.games.monsterblock.rules.CitySpec;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.Tuning;

class CityFormatTest {
  private final CityFormat format = new CityFormat();

  @Property(tries = 12, seed = "1")
  void aSavedBlockIsThatBlockToTheCentimetreWithNothingToDoubt(
      @ForAll @LongRange(min = -RunSetup.MAX_SEED, max = RunSetup.MAX_SEED) long block) {
    byte[] file = format.laidOut(SHIPPED, block).orElseThrow().toDocument().toBytes();
    SceneLevel level = SceneLevel.read(format, JsonSource.parse("city.json", file));
    Tuning tuning = SHIPPED.get(Tuning.KIND);

    assertThat(CityFormat.city(level).layout(tuning))
        .usingRecursiveComparison()
        .withEqualsForType((one, other) -> Math.abs(one - other) < 0.0051, Double.class)
        .isEqualTo(Layout.of(block, tuning));
    assertThat(format.review(SHIPPED, level)).isEmpty();
  }

  @Test
  void everyTemplateIsSoundAndPlacingAnItemWhereItIsChangesNothing() {
    for (SceneLevel level : format.templates(SHIPPED).values()) {
      assertThat(format.review(SHIPPED, level)).isEmpty();
      for (Item item : level.items()) {
        assertThat(format.placed(SHIPPED, item, format.placing(SHIPPED, item))).isEqualTo(item);
      }
    }
  }

  @Test
  void aPlacingIsKeptToTheRangesAndToWholeFloors() {
    List<Item> items = level(Cities.of(List.of(house(9, 9)), List.of(car(0, 9)))).items();
    Placing wild = new Placing(new Vec3(-1.2345, 7, 900), 270, new Vec3(1, 8, 5.5));

    assertThat(Thing.house(format.placed(SHIPPED, items.get(0), wild)))
        .isEqualTo(house(-1.23, 50, 3, 5.5, 7));
    assertThat(Thing.car(format.placed(SHIPPED, items.get(1), wild)).heading()).isEqualTo(-90);
  }

  @Test
  void aCaveatPointsAtItsItemsInWhateverOrderTheyAre() {
    SceneLevel level = level(Cities.of(List.of(house(9, 9)), List.of(car(9, 9))));

    assertThat(format.review(SHIPPED, level.withItems(level.items().reversed())))
        .containsExactly(new Caveat(false, "car_in_building", List.of(), List.of(1, 2)));
  }

  @Test
  void reachIsTheStompFromTheStartAndABuildingAndTheThrowFromACar() {
    SceneLevel level =
        level(
            Cities.of(
                List.of(house(6, 0), house(16, 0), house(-20, -20)),
                List.of(car(0, 3), car(-20, -8))));

    assertThat(format.reach(SHIPPED, level, 5).items()).containsExactly(0, 3);
    assertThat(format.reach(SHIPPED, level, 0).items()).containsExactly(1);
    assertThat(format.reach(SHIPPED, level, 4).items()).containsExactly(2);
    assertThat(format.reach(SHIPPED, level, 5).arcs().getLast())
        .allMatch(point -> Math.abs(Math.hypot(point.x(), point.z()) - 4.8) < 1e-9);
  }

  @Test
  void aRoundCanStartWhereverAMonsterFits() {
    SceneLevel level = level(Cities.of(house(9, 9)));

    assertThat(format.startingAt(SHIPPED, level, new Vec3(-7, 0, 3)).map(CityFormat::city))
        .map(CitySpec::start)
        .contains(new CitySpec.Start(-7, 3));
    assertThat(format.startingAt(SHIPPED, level, new Vec3(9, 2, 9))).isEmpty();
    assertThat(format.startingAt(SHIPPED, level, new Vec3(24.8, 0, 0))).isEmpty();
  }

  @Test
  void allThatTheEditorShowsHasWords() {
    List<String> keys = new ArrayList<>();
    Stream.of(CityFault.values()).forEach(fault -> keys.add("finding." + fault.key()));
    format.templates(SHIPPED).keySet().forEach(id -> keys.add("template." + id + ".tip"));
    for (Stock stock : format.palette(SHIPPED)) {
      keys.addAll(List.of("stock." + stock.id(), "stock-group." + stock.group()));
      format
          .keys(stock.item())
          .forEach(key -> keys.add("property." + stock.item().list() + "." + key));
    }

    assertThat(format.palette(SHIPPED)).extracting(Stock::id).doesNotHaveDuplicates();
    assertThat(
            ResourceBundle.getBundle("toybench.games.monsterblock.view.words", Locale.ROOT)
                .keySet())
        .containsAll(keys);
  }

  private SceneLevel level(CitySpec city) {
    return SceneLevel.of(format, CitySpec.KIND.type().of(city));
  }
}
