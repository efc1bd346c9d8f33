package toybench.games.monsterblock.view.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Content;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;
import toybench.games.monsterblock.MonsterBlock;
import toybench.games.monsterblock.rules.Box;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.Plot;
import toybench.games.monsterblock.rules.Tuning;

class ArchitectTest {
  private static final Content CONTENT = new MonsterBlock().content().builtIn();
  private static final Props PROPS = new Props();
  private static final double SLACK = 0.001;

  @Property(tries = 6, seed = "1")
  void everyBuildingStaysInsideItsSolidAtEveryStageOfDamage(@ForAll long block) {
    assertInsideSolids(layout(block, CONTENT));
  }

  @Test
  void soItDoesAtTheEndsOfTheTunableRanges() {
    Map<String, Double> cramped =
        Map.of(
            "building.rim", 0.1,
            "building.awningDepth", 0.1,
            "building.awningChance", 1.0,
            "building.minSide", 3.0,
            "building.maxSide", 3.0,
            "building.minFloors", 1.0,
            "building.floorHeight", 1.0);
    Map<String, Double> grand =
        Map.of(
            "building.rim", 0.5,
            "building.awningDepth", 1.5,
            "building.maxSide", 10.0,
            "building.maxFloors", 12.0,
            "building.floorHeight", 2.5);
    assertInsideSolids(layout(3, CONTENT.withNumbers(cramped)));
    assertInsideSolids(layout(3, CONTENT.withNumbers(grand)));
  }

  @Test
  void rubbleIsLowEnoughToWalkOver() {
    Layout layout = layout(1, CONTENT);
    Architect architect = new Architect(PROPS, layout.building());
    assertThat(Design.of(layout))
        .allSatisfy(
            design -> assertThat(bounds(architect.rubble(design)).maxY()).isLessThan(0.75f));
  }

  @Test
  void theFirstBlowAlreadyKnocksOffACorner() {
    for (Design design : Design.of(layout(1, CONTENT))) {
      Ruin ruin = new Ruin(design, design.plot().hitPoints() - 1);
      assertThat(ruin.whole(Ruin.BAYS - 1 - ruin.safeColumn(), Ruin.BAYS - 1)).isFalse();
    }
  }

  @Property(tries = 50, seed = "1")
  void everyBlockHasAllSevenColoursAndEverySign(@ForAll long block) {
    List<Design> designs = Design.of(layout(block, CONTENT));
    assertThat(designs.stream().map(Design::wall).distinct()).hasSize(7);
    assertThat(designs.stream().map(Design::sign).filter(Objects::nonNull))
        .containsExactlyInAnyOrder(
            Prop.SIGN_HOTEL,
            Prop.SIGN_NOODS,
            Prop.SIGN_TRIPO,
            Prop.SIGN_TRIPO,
            Prop.SCULPTURE_TRIPO);
    assertThat(designs).filteredOn(Design::workshop).hasSize(1);
  }

  private static void assertInsideSolids(Layout layout) {
    Architect architect = new Architect(PROPS, layout.building());
    for (Design design : Design.of(layout)) {
      Plot plot = design.plot();
      for (int hitPoints = 0; hitPoints <= plot.hitPoints(); hitPoints++) {
        Bounds mesh =
            bounds(
                hitPoints == 0 ? architect.rubble(design) : architect.building(design, hitPoints));
        Box solid = plot.solid();
        assertThat(solid.distanceTo(plot.x() + mesh.minX(), plot.z() + mesh.minZ()))
            .as("%s with %d hit points", design, hitPoints)
            .isLessThan(SLACK);
        assertThat(solid.distanceTo(plot.x() + mesh.maxX(), plot.z() + mesh.maxZ()))
            .as("%s with %d hit points", design, hitPoints)
            .isLessThan(SLACK);
      }
    }
  }

  private static Layout layout(long block, Content content) {
    return Layout.of(block, content.get(Tuning.KIND));
  }

  private static Bounds bounds(Model model) {
    return new Pose(model).bounds();
  }
}
