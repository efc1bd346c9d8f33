package toybench.games.oddarms.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.engine.content.Content;
import toybench.engine.sim.Ticks;
import toybench.games.oddarms.rules.spec.WeaponSpec;

class FiringRangeTest {
  static Stream<String> weapons() {
    return Rehearsal.SHIPPED.all(WeaponSpec.KIND).keySet().stream();
  }

  @ParameterizedTest
  @MethodSource("weapons")
  void itsDamageASecondIsWhatTheRulesCount(String weapon) {
    Drill drill = Drill.ofWeapon(Rehearsal.SHIPPED, weapon);
    FiringRange range = new FiringRange(Rehearsal.SHIPPED, drill, FiringRange.DUMMIES);
    for (int tick = 0; tick < Ticks.of(FiringRange.MEASURED_SECONDS); tick++) {
      range.step();
    }
    double counted =
        range.fight().stats().stream()
            .filter(stat -> stat.name().equals("damageDealt"))
            .findFirst()
            .orElseThrow()
            .value();
    assertThat(FiringRange.measure(Rehearsal.SHIPPED, drill, FiringRange.DUMMIES))
        .isPositive()
        .isCloseTo(counted / FiringRange.MEASURED_SECONDS, within(0.01));
  }

  @ParameterizedTest
  @MethodSource("weapons")
  void twiceTheDamageMeasuresTwice(String weapon) {
    String key = "weapons." + weapon + ".damage";
    Content doubled =
        Rehearsal.SHIPPED.tuned(Map.of(key, 2 * Rehearsal.SHIPPED.tunable(key).value()));
    Drill drill = Drill.ofWeapon(doubled, weapon);
    assertThat(FiringRange.measure(doubled, drill, 1))
        .isCloseTo(2 * FiringRange.measure(Rehearsal.SHIPPED, drill, 1), within(0.01));
  }
}
