package muster.engine.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.jcraft.jsch.JSch;
import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.KeyPair;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A private key's file, shared by all logins so that its passphrase is asked for once. */
final class KeyFile {
  private static final int PASSPHRASE_TRIES = 3;

  private final Path path;
  private final @Nullable KeyPair pair;
  private volatile @Nullable PublicKey publicKey;
  private volatile boolean unlocked;
  private @Nullable Long refusedNanos;

  KeyFile(Path path) {
    this.path = path;
    pair = load(path);
    unlocked = pair != null && !pair.isEncrypted();
    // With an agent, IdentityFile may name the public half alone.
    publicKey =
        publicHalf()
            .or(() -> PublicKey.read(Path.of(path + ".pub")))
            .or(() -> PublicKey.read(path))
            .orElse(null);
  }

  /** Empty for a locked key of the old PEM form with no .pub file. */
  Optional<PublicKey> publicKey() {
    return Optional.ofNullable(publicKey);
  }

  boolean canSign() {
    return pair != null;
  }

  /** Asks for the passphrase if there is one, and says whether the key can now be used. */
  boolean unlock(Turn turn) {
    return unlocked || (turn.canAsk() && turn.ask(prompter -> askPassphrase(prompter, turn)));
  }

  byte @Nullable [] sign(byte[] data, String algorithm) {
    return pair != null && unlocked ? pair.getSignature(data, algorithm) : null;
  }

  void forget() {
    unlocked = false;
    if (pair != null) pair.dispose();
  }

  private boolean askPassphrase(Prompter prompter, Turn turn) throws InterruptedException {
    if (unlocked) return true;
    if (pair == null || (refusedNanos != null && turn.begunBefore(refusedNanos))) return false;
    for (int tries = 0; tries < PASSPHRASE_TRIES && !unlocked; tries++) {
      Optional<String> answer = prompter.passphrase(path, tries > 0);
      if (answer.isEmpty() || answer.get().isEmpty()) break;
      byte[] passphrase = answer.get().getBytes(UTF_8);
      if (pair.decrypt(passphrase)) {
        publicKey = publicHalf().orElse(publicKey);
        unlocked = true;
      }
      Arrays.fill(passphrase, (byte) 0);
    }
    if (!unlocked) refusedNanos = System.nanoTime();
    return unlocked;
  }

  private Optional<PublicKey> publicHalf() {
    return Optional.ofNullable(pair).map(KeyPair::getPublicKeyBlob).map(PublicKey::of);
  }

  private static @Nullable KeyPair load(Path path) {
    try {
      return KeyPair.load(new JSch(), Files.readAllBytes(path), null);
    } catch (IOException | JSchException notAKeyThatJschReads) {
      return null;
    }
  }
}
