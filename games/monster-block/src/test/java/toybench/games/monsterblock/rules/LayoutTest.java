package toybench.games.monsterblock.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import toybench.games.monsterblock.MonsterBlock;

class LayoutTest {
  private final Tuning tuning = Rehearsal.SHIPPED.get(Tuning.KIND);

  @Property(tries = 100, seed = "3")
  void everyBlockHasSixteenBuildingsOnTheGridAndThirteenCarsInTheStreets(@ForAll long block) {
    Layout layout = Layout.of(block, tuning);
    assertThat(layout)
        .isEqualTo(Layout.of(block, tuning))
        .isNotEqualTo(Layout.of(block + 1, tuning));
    assertThat(layout.plots())
        .hasSize(16)
        .allMatch(plot -> Math.min(plot.width(), plot.depth()) >= 3.6);
    assertThat(layout.plots()).extracting(Plot::floors).containsOnly(2, 3, 4, 5);
    assertThat(layout.plots().stream().map(plot -> Math.round(plot.x() * 10)))
        .containsOnly(-156L, -52L, 52L, 156L);
    assertThat(layout.plots().stream().map(plot -> Math.round(plot.z() * 10)))
        .containsOnly(-156L, -52L, 52L, 156L);
    assertThat(layout.parking()).hasSize(13).filteredOn(Layout.Parking::sponsored).hasSize(4);
    assertThat(layout.parking())
        .allMatch(car ->
            layout.plots().stream()
                .allMatch(plot -> plot.solid().distanceTo(car.x(), car.z()) > 0.5));
  }

  @Test
  void theMonsterStartsOnTheCrossingWithAYellowCarInReach() {
    Round round = new Rehearsal(Map.of()).round();
    assertThat(List.of(round.monster().x(), round.monster().z())).containsExactly(0.0, 10.4);
    assertThat(round.city().layout().parking().get(round.carInReach().index()).sponsored())
        .isTrue();
  }

  @Test
  void withNoNumberTheBlockComesFromTheDate() {
    assertThat(new MonsterBlock().defaultSeed(LocalDate.of(2027, 3, 4))).isEqualTo(20270304);
  }
}
