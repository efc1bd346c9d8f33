package toybench.engine.model.gltf;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Files that get named .glb by mistake, told apart by how they begin. */
enum OtherFormat {
  FBX("an FBX file", "\\AKaydara FBX|\\A; FBX"),
  BLENDER("a Blender project", "\\ABLENDER"),
  ZIP("a ZIP archive", "\\APK\\x03\\x04"),
  PICTURE("a picture", "\\A(\\x89PNG|\\xff\\xd8\\xff)"),
  LFS_POINTER("a Git LFS pointer", "\\Aversion https://git-lfs"),
  WEB_PAGE("a web page", "(?i)\\A\\s*<(!doctype html|html)"),
  TEXT_GLTF("text glTF or other JSON", "\\A(\\xef\\xbb\\xbf)?\\s*\\{"),
  STL("an STL file", "\\Asolid\\s"),
  PLY("a PLY file", "\\Aply\\s"),
  OBJ("an OBJ file", "(?m)^(mtllib |v +-?[0-9.])");

  private static final int BYTES_EXAMINED = 4096;

  private final String description;
  private final Pattern signature;

  OtherFormat(String description, String signature) {
    this.description = description;
    this.signature = Pattern.compile(signature);
  }

  /** Says what a file that lacks the GLB signature is instead. */
  static String explain(byte[] bytes) {
    String start =
        new String(bytes, 0, Math.min(bytes.length, BYTES_EXAMINED), StandardCharsets.ISO_8859_1);
    for (OtherFormat format : values()) {
      if (format.signature.matcher(start).find()) {
        return "this is " + format.description + ", not a GLB file (binary glTF)";
      }
    }
    return "this is not a GLB file (binary glTF): it does not start with \"glTF\"";
  }
}
