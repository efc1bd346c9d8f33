package toybench.engine.model;

import java.util.List;
import java.util.Optional;

/** A model, immutable and so free to share. Parents come before their children in the nodes. */
public record Model(List<ModelNode> nodes, List<Part> parts, List<Clip> clips) {
  /** Finds a clip by name, ignoring case. */
  public Optional<Clip> clip(String name) {
    return clips.stream().filter(clip -> clip.name().equalsIgnoreCase(name)).findFirst();
  }

  public boolean skinned() {
    return parts.stream().anyMatch(part -> part.skin() != null);
  }

  public int triangleCount() {
    return parts.stream().mapToInt(part -> part.geometry().triangleCount()).sum();
  }
}
