package toybench.games.monsterblock.casting;

import java.util.concurrent.CancellationException;
import toybench.engine.model.Model;
import toybench.engine.model.fit.Allowance;
import toybench.engine.model.fit.Fitting;
import toybench.engine.model.fit.QuarterTurn;
import toybench.engine.model.fit.Slimming;
import toybench.engine.model.gltf.GlbReader;
import toybench.engine.model.gltf.GlbWriter;
import toybench.games.monsterblock.rules.Rig;

/** Turns a user's model into a monster's: light enough, facing +X, and with every clip. */
public final class Casting {
  /** A model made for the game loses its own blows if it is slimmed, so it is allowed more. */
  private static final int MOST_TRIANGLES_KEPT = 4 * Allowance.HERO.triangles();

  private Casting() {}

  /**
   * A monster's GLB file. One that already has a monster's clips is taken to face +X, and any other
   * to face +Z, as glTF has it.
   *
   * @throws toybench.engine.BadInputException that starts with the name
   * @throws CancellationException if the thread is interrupted
   */
  public static byte[] cast(byte[] glb, String name) {
    Model read = GlbReader.read(glb, name);
    boolean madeForIt = Rig.REQUIRED_CLIPS.stream().allMatch(clip -> read.clip(clip).isPresent());
    if (madeForIt && read.triangleCount() <= MOST_TRIANGLES_KEPT) {
      return glb;
    }
    Model light = Slimming.slim(read, name, Allowance.HERO, _ -> stopIfInterrupted());
    Model facing = madeForIt ? light : QuarterTurn.TURN.of(light);
    return GlbWriter.write(Antics.complete(Fitting.fit(facing, 1, Double.MAX_VALUE)));
  }

  private static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
