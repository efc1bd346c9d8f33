package toybench.games.monsterblock.view.world;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.monsterblock.rules.Cities.SHIPPED;
import static toybench.games.monsterblock.rules.Cities.house;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;
import toybench.engine.scene.Item;
import toybench.engine.scene.SceneLevel;
import toybench.engine.space.Vec3;
import toybench.games.monsterblock.editing.CityFormat;
import toybench.games.monsterblock.rules.Cities;
import toybench.games.monsterblock.rules.CitySpec;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.Round;
import toybench.games.monsterblock.rules.Tuning;

class CitySceneryTest {
  private final Tuning tuning = SHIPPED.get(Tuning.KIND);
  private final CityFormat format = new CityFormat();
  private final SceneLevel seven = format.laidOut(SHIPPED, 7).orElseThrow();

  @Test
  void anUnchangedCityHasItsBlocksTreesAndNoPaintOfItsOwn() {
    Layout city = CityFormat.city(seven).layout(tuning);

    assertThat(Planting.of(city)).isEqualTo(Planting.of(Layout.of(7, tuning)));
    assertThat(Grounds.of(city).isEmpty()).isTrue();
  }

  @Test
  void emptyLotsBecomeParksAndABuildingInTheRoadGetsAPavement() {
    Layout city = Cities.of(house(5.2, 5.2), house(-10.4, 5.2, 9, 6, 2)).layout(tuning);

    assertThat(Grounds.of(city).parks()).hasSize(Layout.LOTS - 3);
    assertThat(Grounds.of(city).aprons()).hasSize(1);
    assertThat(Planting.of(city).lots()).allMatch(tree -> city.roomAt(tree.x(), tree.z()) > 0.3);
  }

  @Test
  void theTitlesMonsterStandsAsideFromABuilding() {
    Round round = new Round(SHIPPED, "munch", Cities.of(house(0, 20.8)));
    TitlePlace place = TitlePlace.of(round);

    assertThat(round.city().layout().roomAt(place.x(), place.z())).isGreaterThan(3);
  }

  @Test
  void inACrowdedCityItTakesARoof() {
    List<CitySpec.House> ring = new ArrayList<>();
    for (int along = -2; along <= 2; along++) {
      ring.add(house(9 * along, 21, 9, 6, 3));
      ring.add(house(21, 8 * along - 3, 6, 8, 3));
    }

    assertThat(TitlePlace.of(new Round(SHIPPED, "munch", Cities.of(ring, List.of()))).y())
        .isEqualTo(3 * tuning.building().floorHeight());
  }

  @Test
  void theEditorsFiguresStandOnTheOriginAndAMoveMakesNoNewOne() {
    CityArt art = new CityArt(SHIPPED);
    for (Item item :
        List.of(seven.items().get(3), seven.items().get(20), seven.items().getLast())) {
      Model figure = art.figure(seven, item);
      Bounds bounds = new Pose(figure).bounds();
      Item moved =
          format.placed(SHIPPED, item, format.placing(SHIPPED, item).withAt(new Vec3(1, 0, 2)));

      assertThat(bounds.minY()).isBetween(-0.05f, 0.05f);
      assertThat(bounds.minX() + bounds.maxX()).isBetween(-0.5f, 0.5f);
      assertThat(art.figure(seven, moved)).isSameAs(figure);
    }
    assertThat(art.backdrop(seven))
        .usingElementComparator((a, b) -> a == b ? 0 : 1)
        .isEqualTo(art.backdrop(seven));
  }
}
