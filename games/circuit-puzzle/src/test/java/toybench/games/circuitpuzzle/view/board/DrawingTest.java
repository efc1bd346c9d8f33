package toybench.games.circuitpuzzle.view.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

class DrawingTest {
  private final Shown lit = Samples.shown(Samples.feeding(Samples.BULB));

  @ParameterizedTest
  @CsvSource({"NOT, 10, 3, TRICKLE", "BULB, 10, 3, STEADY", "GROUND, 9, 4, FRANTIC"})
  void electronsRunTowardsTheBatteryAtThePaceOfTheCurrent(
      PartKind load, int x, int y, Electrons.Pace pace) {
    Electrons electrons =
        new Electrons(Samples.shown(Samples.feeding(Part.of(load, new Spot(x, y)))));

    assertThat(electrons.drifts())
        .hasSize(7)
        .allMatch(drift -> drift.to().x() < drift.from().x() && drift.pace() == pace);
  }

  @Test
  void aLiveWireThatLeadsNowhereHasNoElectrons() {
    assertThat(
            new Electrons(Samples.shown(Samples.feeding(Samples.BULB.movedTo(new Spot(12, 5)))))
                .drifts())
        .isEmpty();
  }

  @Test
  void theGlowSwellsForTwoSecondsAndFadesForTwo() {
    Motion motion = new Motion();

    motion.advance(2, lit);
    assertThat(motion.breath()).isCloseTo(1, within(1e-9));
    motion.advance(2, lit);
    assertThat(motion.breath()).isCloseTo(0, within(1e-9));
  }

  @Test
  void aBulbEasesInUnlessMotionIsReduced() {
    Motion motion = new Motion();
    motion.advance(1, Samples.shown(lit.board().withWires(List.of())));

    motion.advance(0.05, lit);
    assertThat(motion.level(Samples.BULB)).isBetween(0.1, 0.9);
    motion.setReduced(true);
    motion.advance(0, lit);
    assertThat(motion.level(Samples.BULB)).isEqualTo(1);
  }

  @Test
  void onlyAChangeOfTheCircuitCallsForANewDrawing() {
    assertThat(new Shown(lit.now().circuit().step(lit.now()), List.of(), 7, false).standsAs(lit))
        .isTrue();
    assertThat(new Shown(lit.now(), List.of(), 0, true).standsAs(lit)).isFalse();
    assertThat(Samples.shown(lit.board().minus(Samples.BULB)).standsAs(lit)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"0.5, 0.5 Ω", "100, 100 Ω", "999.9, 1 kΩ", "4700, 4.7 kΩ", "1e6, 1 MΩ"})
  void valuesAreWrittenAsOnASchematic(double ohms, String written) {
    assertThat(Labels.quantity(ohms, "Ω")).isEqualTo(written);
  }

  @ParameterizedTest
  @CsvSource({
    "4.7 kΩ, JetBrains Mono",
    "スイッチ, Noto Sans CJK JP",
    "電池, Noto Sans CJK JP",
    "电池, Noto Sans CJK SC"
  })
  void aLabelGetsAFontThatHasItsScript(String label, String family) {
    assertThat(Lettering.family(label)).isEqualTo(family);
  }
}
