package muster.engine.ssh;

import com.jcraft.jsch.AgentIdentityRepository;
import com.jcraft.jsch.AgentProxyException;
import com.jcraft.jsch.Identity;
import com.jcraft.jsch.IdentityRepository;
import com.jcraft.jsch.SSHAgentConnector;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.Vector;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The keys to offer one host, in ssh's order: certificates, configured keys that the agent holds,
 * the agent's other keys, then key files. A file is unlocked only once the host would accept it.
 */
final class Keys implements IdentityRepository {
  private final HostSettings host;
  private final Turn turn;
  private final Function<Path, KeyFile> keyFiles;
  private final Set<String> remarks = new LinkedHashSet<>();
  private List<Offer> offers = List.of();

  Keys(HostSettings host, Turn turn, Function<Path, KeyFile> keyFiles) {
    this.host = host;
    this.turn = turn;
    this.keyFiles = keyFiles;
  }

  /** What was tried and what could not be, for the message about a refused login. */
  List<String> account() {
    List<String> lines = new ArrayList<>(remarks);
    List<String> names = offers.stream().map(Offer::name).distinct().toList();
    lines.addFirst(names.isEmpty() ? "no key was offered" : "keys: " + String.join(", ", names));
    return lines;
  }

  @Override
  @SuppressWarnings("JdkObsolete") // JSch's interface
  public Vector<Identity> getIdentities() {
    Map<PublicKey, Offer> inAgent = agentKeys();
    List<Offer> plain = new ArrayList<>();
    List<Offer> files = new ArrayList<>();
    for (Path path : host.keyFiles()) {
      if (!Files.exists(path)) continue;
      KeyFile file = keyFiles.apply(path);
      Offer held = file.publicKey().map(inAgent::remove).orElse(null);
      if (held != null) {
        plain.add(held);
      } else if (!file.canSign()) {
        remarks.add(path + " is not a key that Muster can read; ssh-add may take it");
      } else {
        // The project's own choice must not be crowded out of the host's few tries by an agent.
        (host.chosenKey().equals(Optional.of(path)) ? plain : files).add(offer(path, file));
      }
    }
    if (!host.flag("identitiesonly", false)) plain.addAll(inAgent.values());
    plain.addAll(files);
    offers = new ArrayList<>(certificates(plain));
    offers.addAll(plain);
    return new Vector<>(offers);
  }

  private Offer offer(Path path, KeyFile file) {
    return new Offer(
        path.toString(),
        file.publicKey().orElse(null),
        () -> unlock(path, file) ? file.publicKey() : Optional.empty(),
        (data, algorithm) -> unlock(path, file) ? file.sign(data, algorithm) : null);
  }

  private boolean unlock(Path path, KeyFile file) {
    if (file.unlock(turn)) return true;
    remarks.add(
        path
            + (turn.canAsk()
                ? " was not unlocked"
                : " needs a passphrase, which cannot be asked for here; ssh-add would hold it"));
    return false;
  }

  private List<Offer> certificates(List<Offer> keys) {
    List<Offer> certified = new ArrayList<>();
    for (Path path : host.certificateFiles()) {
      PublicKey certificate = PublicKey.read(path).orElse(null);
      if (certificate == null) continue;
      keys.stream()
          .filter(offer -> offer.key() != null && certificate.certifies(offer.key()))
          .findFirst()
          .map(offer -> new Offer(path.toString(), certificate, Optional::empty, offer.signer()))
          .ifPresent(certified::add);
    }
    return certified;
  }

  private Map<PublicKey, Offer> agentKeys() {
    Map<PublicKey, Offer> keys = new LinkedHashMap<>();
    Path socket = host.agentSocket().orElse(null);
    if (socket == null) return keys;
    try {
      for (Identity held :
          new AgentIdentityRepository(new SSHAgentConnector(socket)).getIdentities()) {
        PublicKey key = PublicKey.of(held.getPublicKeyBlob());
        keys.put(key, new Offer("the agent's", key, Optional::empty, held::getSignature));
      }
    } catch (AgentProxyException e) {
      remarks.add("the agent cannot be used: " + e.getMessage());
    }
    return keys;
  }

  @Override
  public String getName() {
    return host.name();
  }

  @Override
  public int getStatus() {
    return RUNNING;
  }

  @Override
  public boolean add(byte[] identity) {
    return false;
  }

  @Override
  public boolean remove(byte[] blob) {
    return false;
  }

  @Override
  public void removeAll() {}

  private interface Signer {
    byte @Nullable [] sign(byte[] data, String algorithm);
  }

  /**
   * Never admits to being encrypted, or JSch would ask for the passphrase before trying the key.
   *
   * @param reveal finds the public key where it cannot be known without the passphrase
   */
  private record Offer(
      String name, @Nullable PublicKey key, Supplier<Optional<PublicKey>> reveal, Signer signer)
      implements Identity {
    @Override
    public byte @Nullable [] getPublicKeyBlob() {
      return Optional.ofNullable(key).or(reveal).map(PublicKey::blob).orElse(null);
    }

    @Override
    public String getAlgName() {
      return Optional.ofNullable(key).or(reveal).map(PublicKey::type).orElse("none");
    }

    @Override
    public byte @Nullable [] getSignature(byte[] data) {
      return getSignature(data, getAlgName());
    }

    @Override
    public byte @Nullable [] getSignature(byte[] data, String algorithm) {
      return signer.sign(data, PublicKey.signerOf(algorithm));
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public boolean isEncrypted() {
      return false;
    }

    @Override
    public boolean setPassphrase(byte[] passphrase) {
      return true;
    }

    @Override
    public void clear() {}
  }
}
