package toybench.assets.models.oddarms.arms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.assets.models.Catalogue;
import toybench.assets.models.oddarms.Toy;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;

class ArmsTest {
  private static final String TOYS = "toybench.assets.models.oddarms.arms.Arms#ALL";

  @ParameterizedTest
  @FieldSource(TOYS)
  void bothSetsKeepToTheirTriangleBudgets(Toy toy) {
    int budget =
        switch (toy.name()) {
          case "enemy-red-chomper", "enemy-spring-rabbit" -> 1000;
          case "enemy-crown-bear" -> 1800;
          default -> 2500;
        };
    assertThat(toy.detailed().get().triangleCount()).isLessThanOrEqualTo(budget);
    assertThat(toy.simple().get().triangleCount()).isLessThanOrEqualTo(250);
  }

  @ParameterizedTest
  @FieldSource(TOYS)
  void bothSetsRestCentredOnTheGround(Toy toy) {
    for (Model model : List.of(toy.detailed().get(), toy.simple().get())) {
      Bounds bounds = new Pose(model).bounds();
      assertThat(bounds.minY()).isCloseTo(0, within(1e-4f));
      assertThat(Math.hypot(bounds.centre().x, bounds.centre().z)).isLessThan(1e-4);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"banana", "pizza", "croissant", "boomerang", "donut-disc"})
  void aReturningWeaponLiesFlat(String id) {
    for (String name : List.of("weapon-" + id, "weapon-" + id + "-simple")) {
      Bounds bounds = new Pose(Catalogue.named(name).build()).bounds();
      assertThat(bounds.height()).isLessThan(bounds.width() / 2).isLessThan(bounds.depth());
    }
  }
}
