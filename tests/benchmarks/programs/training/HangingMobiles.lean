/-! Hanging mobiles: their mass, when they hang level, and what spinning a rod preserves. -/

inductive Mobile where
  | charm (g : Nat)
  | rod (l r : Mobile)

namespace Mobile

def mass : Mobile → Nat
  | charm g => g
  | rod l r => l.mass + r.mass

def charms : Mobile → List Nat
  | charm g => [g]
  | rod l r => l.charms ++ r.charms

def rods : Mobile → Nat
  | charm _ => 0
  | rod l r => l.rods + r.rods + 1

def tiers : Mobile → Nat
  | charm _ => 0
  | rod l r => max l.tiers r.tiers + 1

def whirl : Mobile → Mobile
  | charm g => charm g
  | rod l r => rod r.whirl l.whirl

def gild (k : Nat) : Mobile → Mobile
  | charm g => charm (k * g)
  | rod l r => rod (l.gild k) (r.gild k)

def hangsLevel : Mobile → Bool
  | charm _ => true
  | rod l r => l.mass == r.mass && l.hangsLevel && r.hangsLevel

def chandelier (g : Nat) : Nat → Mobile
  | 0 => charm g
  | n + 1 => rod (chandelier g n) (chandelier g n)

inductive Poised : Mobile → Nat → Prop where
  | single (g) : Poised (charm g) g
  | pair {l r g} : Poised l g → Poised r g → Poised (rod l r) (g + g)

inductive Spun : Mobile → Mobile → Prop where
  | still (g) : Spun (charm g) (charm g)
  | straight {a b c d} : Spun a c → Spun b d → Spun (rod a b) (rod c d)
  | crossed {a b c d} : Spun a d → Spun b c → Spun (rod a b) (rod c d)

theorem mass_eq_sum (m : Mobile) : m.mass = m.charms.sum := by
  induction m <;> simp_all [mass, charms]

theorem length_charms (m : Mobile) : m.charms.length = m.rods + 1 := by
  induction m <;> grind [charms, rods]

theorem charms_ne_nil (m : Mobile) : m.charms ≠ [] := by
  intro h
  have := length_charms m
  simp [h] at this

theorem charm_le_mass {m : Mobile} {g} (h : g ∈ m.charms) : g ≤ m.mass := by
  induction m <;> grind [charms, mass]

theorem tiers_le_rods (m : Mobile) : m.tiers ≤ m.rods := by
  induction m <;> grind [tiers, rods]

theorem rods_lt_pow {m : Mobile} {n} (h : m.tiers ≤ n) : m.rods < 2 ^ n := by
  induction m generalizing n with
  | charm g => exact Nat.two_pow_pos n
  | rod l r ihl ihr =>
    cases n with
    | zero => simp [tiers] at h
    | succ n =>
      specialize @ihl n
      specialize @ihr n
      grind [tiers, rods]

theorem no_rods {m : Mobile} (h : m.rods = 0) : ∃ g, m = charm g := by
  cases m <;> simp_all [rods]

theorem heaviest (m : Mobile) : ∃ g ∈ m.charms, ∀ x ∈ m.charms, x ≤ g := by
  induction m with
  | charm g => simp [charms]
  | rod l r ihl ihr =>
    obtain ⟨a, ha, ha'⟩ := ihl
    obtain ⟨b, hb, hb'⟩ := ihr
    exists max a b
    grind [charms]

theorem whirl_whirl (m : Mobile) : m.whirl.whirl = m := by
  induction m <;> simp [whirl, *]

theorem charms_whirl (m : Mobile) : m.whirl.charms = m.charms.reverse := by
  induction m <;> simp [whirl, charms, *]

theorem whirl_inj {m n : Mobile} (h : m.whirl = n.whirl) : m = n := by
  rw [← whirl_whirl m, h]
  apply whirl_whirl

theorem mass_gild (k) (m : Mobile) : (m.gild k).mass = k * m.mass := by
  induction m <;> grind [gild, mass]

theorem gild_gild (j k) (m : Mobile) : (m.gild j).gild k = m.gild (k * j) := by
  induction m <;> simp [gild, Nat.mul_assoc, *]

theorem gild_comm (j k) (m : Mobile) : (m.gild j).gild k = (m.gild k).gild j := by
  rw [gild_gild, gild_gild]
  rw [Nat.mul_comm]

theorem level_gild {m : Mobile} (k) (h : m.hangsLevel) : (m.gild k).hangsLevel := by
  induction m <;> simp_all [hangsLevel, gild, mass_gild]

theorem level_gild_zero (m : Mobile) : (m.gild 0).hangsLevel := by
  induction m <;> simp_all [hangsLevel, gild, mass_gild]

theorem Poised.mass_eq {m g} (h : Poised m g) : m.mass = g := by
  induction h <;> simp_all [mass]

theorem Poised.level {m g} (h : Poised m g) : m.hangsLevel := by
  induction h with
  | single => rfl
  | pair hl hr ihl ihr => simp [hangsLevel, hl.mass_eq, hr.mass_eq, ihl, ihr]

theorem poised_of_level {m : Mobile} (h : m.hangsLevel) : Poised m m.mass := by
  induction m with
  | charm g => constructor
  | rod l r ihl ihr =>
    simp [hangsLevel] at h
    rw [mass, h.1.1]
    apply Poised.pair <;> simp_all

theorem poised_iff {m g} : Poised m g ↔ m.hangsLevel ∧ m.mass = g := by
  constructor
  · intro h
    exact ⟨h.level, h.mass_eq⟩
  · rintro ⟨h, rfl⟩
    exact poised_of_level h

theorem poised_unique {m a b} (h : Poised m a) (k : Poised m b) : a = b := by
  rw [← h.mass_eq]
  exact k.mass_eq

theorem poised_odd {m g} (h : Poised m g) (ho : g % 2 = 1) : m = charm g := by
  cases h with
  | single => rfl
  | pair => omega

theorem poised_gild {m g} (k) (h : Poised m g) : Poised (m.gild k) (k * g) := by
  rw [poised_iff] at *
  grind [level_gild, mass_gild]

theorem poised_charm {m g x} (h : Poised m g) (hx : x ∈ m.charms) : ∃ n, g = x * 2 ^ n := by
  induction h with
  | single g =>
    exists 0
    simp_all [charms]
  | @pair l r g _ _ ihl ihr =>
    obtain ⟨n, hn⟩ : ∃ n, g = x * 2 ^ n := (List.mem_append.mp hx).elim ihl ihr
    exists n + 1
    grind

theorem charm_dvd {m g x} (h : Poised m g) (hx : x ∈ m.charms) : x ∣ g := by
  obtain ⟨n, rfl⟩ := poised_charm h hx
  apply Nat.dvd_mul_right

theorem mass_chandelier (g n) : (chandelier g n).mass = g * 2 ^ n := by
  induction n <;> grind [chandelier, mass]

theorem tiers_chandelier (g n) : (chandelier g n).tiers = n := by
  induction n <;> simp_all [chandelier, tiers]

theorem level_chandelier (g n) : (chandelier g n).hangsLevel := by
  induction n <;> simp_all [chandelier, hangsLevel]

theorem whirl_chandelier (g n) : (chandelier g n).whirl = chandelier g n := by
  induction n <;> simp_all [chandelier, whirl]

theorem tall_level (n) : ∃ m : Mobile, m.hangsLevel ∧ n < m.tiers := by
  refine ⟨chandelier 1 (n + 1), level_chandelier _ _, ?_⟩
  simp [tiers_chandelier]

theorem any_rod_count (n) : ∃ m : Mobile, m.rods = n := by
  induction n with
  | zero => exact ⟨charm 0, rfl⟩
  | succ n ih =>
    obtain ⟨m, rfl⟩ := ih
    exact ⟨rod m (charm 0), rfl⟩

theorem spun_self (m) : Spun m m := by
  induction m with
  | charm g => constructor
  | rod l r ihl ihr => exact .straight ihl ihr

theorem spun_whirl (m) : Spun m m.whirl := by
  induction m with
  | charm g => constructor
  | rod l r ihl ihr => exact .crossed ihl ihr

theorem Spun.symm {m n} (h : Spun m n) : Spun n m := by
  induction h <;> grind [Spun.still, Spun.straight, Spun.crossed]

theorem Spun.trans {m n o} (h : Spun m n) (k : Spun n o) : Spun m o := by
  induction h generalizing o <;> cases k <;> grind [Spun.still, Spun.straight, Spun.crossed]

theorem Spun.same_mass {m n} (h : Spun m n) : m.mass = n.mass := by
  induction h <;> grind [mass]

theorem Spun.same_tiers {m n} (h : Spun m n) : m.tiers = n.tiers := by
  induction h <;> grind [tiers]

theorem Spun.same_level {m n} (h : Spun m n) : m.hangsLevel = n.hangsLevel := by
  induction h <;> grind [hangsLevel, → Spun.same_mass]

theorem Spun.perm {m n} (h : Spun m n) : m.charms.Perm n.charms := by
  induction h with
  | still => rfl
  | straight _ _ i j => exact i.append j
  | crossed _ _ i j => exact (i.append j).trans List.perm_append_comm

theorem Spun.same_rods {m n} (h : Spun m n) : m.rods = n.rods := by
  have := h.perm.length_eq
  simpa [length_charms] using this

theorem mass_whirl (m : Mobile) : m.whirl.mass = m.mass := by
  symm
  exact (spun_whirl m).same_mass

theorem spun_poised {m n g} (h : Spun m n) (p : Poised m g) : Poised n g := by
  rw [poised_iff] at p ⊢
  rwa [← h.same_level, ← h.same_mass]

theorem spun_gild {m n} (k) (h : Spun m n) : Spun (m.gild k) (n.gild k) := by
  induction h <;> grind [gild, Spun.still, Spun.straight, Spun.crossed]

theorem spun_chandelier {g n m} (h : Spun (chandelier g n) m) : m = chandelier g n := by
  induction n generalizing m <;> cases h <;> grind [chandelier]

theorem heavy_left (l r) : ∃ a b, Spun (rod l r) (rod a b) ∧ b.mass ≤ a.mass := by
  by_cases h : r.mass ≤ l.mass
  · exact ⟨l, r, spun_self _, h⟩
  · refine ⟨r, l, .crossed (spun_self _) (spun_self _), ?_⟩
    omega

end Mobile
