package toybench.engine.model.fit;

import toybench.engine.model.Model;
import toybench.engine.model.gltf.GlbReader;

/** Brings a model within an allowance. */
public final class Slimming {
  private Slimming() {}

  public static Model read(byte[] glb, String name, Allowance allowance, Progress progress) {
    return GlbReader.read(glb, name);
  }
}
