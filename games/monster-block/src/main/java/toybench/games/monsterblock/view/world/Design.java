package toybench.games.monsterblock.view.world;

import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Dice;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.Look;
import toybench.games.monsterblock.rules.Plot;
import toybench.ui.three.Rgb;

/**
 * How a building is decorated.
 *
 * @param wall its colour, as 0xRRGGBB
 * @param sign what stands along the back of its roof, if anything
 * @param workshop whether its front has the Tripo workshop's window
 */
record Design(Plot plot, int wall, @Nullable Prop sign, boolean workshop) {
  static List<Design> of(Layout layout) {
    return layout.plots().stream().map(plot -> of(plot, layout.looks().get(plot.index()))).toList();
  }

  static Design of(Plot plot, Look look) {
    Look.Sign sign = look.sign();
    return new Design(
        plot, Paint.wall(look.colour()), sign == null ? null : Prop.of(sign), look.workshop());
  }

  boolean sponsored() {
    return workshop || sign == Prop.SIGN_TRIPO || sign == Prop.SCULPTURE_TRIPO;
  }

  /** Dice that fall the same way each time for one detail, whatever else has been rolled. */
  Dice dice(int detail) {
    return new Dice(new Dice(plot.style() + detail).nextLong());
  }

  /** The colour of broken masonry. */
  int broken() {
    return Rgb.mix(wall, Paint.SOOT, 0.38);
  }
}
