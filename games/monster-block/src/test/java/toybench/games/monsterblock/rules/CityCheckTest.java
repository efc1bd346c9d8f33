package toybench.games.monsterblock.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static toybench.games.monsterblock.rules.Cities.SHIPPED;
import static toybench.games.monsterblock.rules.Cities.car;
import static toybench.games.monsterblock.rules.Cities.house;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import toybench.engine.content.Flaw;
import toybench.engine.content.Pack;
import toybench.engine.content.PackContent;
import toybench.engine.document.UserFiles;
import toybench.games.monsterblock.MonsterBlock;
import toybench.games.monsterblock.rules.CitySpec.House;

class CityCheckTest {
  private final House far = house(15, 15);

  @Test
  void aCityNeedsABuildingAndHoldsOnlySoMuch() {
    assertThat(faults(Cities.of())).containsExactly(CityFault.NO_BUILDING);
    assertThat(faults(Cities.of(Collections.nCopies(65, far), Collections.nCopies(65, car(0, 9)))))
        .containsExactly(CityFault.TOO_MANY_BUILDINGS, CityFault.TOO_MANY_CARS);
    assertThat(Cities.with("full", Cities.crowded()).flaws()).isEmpty();
  }

  @Test
  void nothingMayBeOverTheEdge() {
    CitySpec city = Cities.of(List.of(far, house(23, 0)), List.of(car(0, 9), car(0, -25)));
    city = new CitySpec(city.name(), 1, new CitySpec.Start(-26, 0), city.buildings(), city.cars());

    assertThat(Cities.with("edge", city).flaws())
        .extracting(Flaw::file, Flaw::path, Flaw::fatal)
        .containsExactly(
            tuple("cities/edge.json", "buildings[1]", true),
            tuple("cities/edge.json", "cars[1]", true),
            tuple("cities/edge.json", "start", true));
  }

  @Test
  void wallsMayTouchButNotOverlap() {
    assertThat(faults(Cities.of(far, house(11, 15)))).isEmpty();
    assertThat(faults(Cities.of(far, house(11.1, 15))))
        .containsExactly(CityFault.BUILDINGS_OVERLAP);
  }

  @Test
  void everyMonsterMustBeAbleToStandAndTurnRoundAtTheStart() {
    assertThat(faults(Cities.of(house(0, 0)))).containsExactly(CityFault.START_CRAMPED);
    assertThat(faults(Cities.of(house(-4.2, 0, 4, 10, 2), house(4.2, 0, 4, 10, 2))))
        .contains(CityFault.START_CRAMPED);
    assertThat(faults(Cities.of(house(-5.2, 0), house(5.2, 0)))).isEmpty();
  }

  @Test
  void doubtsAreFoundButDoNotStopAPack() {
    House shop = new House(11, 15, 4, 4, 2, Plot.Awning.PLUS_X, Look.Colour.SAGE, null, null, 1);
    CitySpec city =
        new CitySpec(
            new TreeMap<>(),
            1,
            new CitySpec.Start(0, 0),
            List.of(far, shop, house(15, 8)),
            List.of(car(15, 15), car(0, 9), car(0, 9.5)));

    assertThat(faults(city))
        .containsExactly(
            CityFault.NO_NAME,
            CityFault.CAR_IN_BUILDING,
            CityFault.CARS_OVERLAP,
            CityFault.AWNING_BLOCKED,
            CityFault.NARROW_GAPS);
    assertThat(Cities.with("odd", city).flaws()).isEmpty();
  }

  @Test
  void aBrokenCityOrOneCalledBlockDisablesOnlyItself(@TempDir Path root) {
    Path folder = root.resolve("monster-block");
    save(folder.resolve("cities/block.json"), Cities.of(far));
    save(folder.resolve("cities/empty.json"), Cities.of());
    save(folder.resolve("cities/wide.json"), Cities.of(house(30, 0)));
    UserFiles.save(
        folder.resolve("game.json"),
        """
        {"format": "toybench/monster-block/game", "version": 1, "city": {"size": 80}}
        """
            .getBytes(StandardCharsets.UTF_8));

    PackContent loaded = Pack.in(root, SHIPPED).load();

    assertThat(loaded.files()).containsExactly("cities/wide.json", "game.json");
    assertThat(new MonsterBlock().levels(loaded.content())).containsExactly("block", "wide");
    assertThat(loaded.problems())
        .satisfiesExactly(
            problem -> assertThat(problem.toString()).contains("block.json", "another name"),
            problem -> assertThat(problem.toString()).contains("empty.json", "no building"));
  }

  private static void save(Path file, CitySpec city) {
    UserFiles.save(file, CitySpec.KIND.type().of(city).toBytes());
  }

  private static List<CityFault> faults(CitySpec city) {
    return CityCheck.of(SHIPPED, city).stream().map(CityCheck.Found::fault).toList();
  }
}
