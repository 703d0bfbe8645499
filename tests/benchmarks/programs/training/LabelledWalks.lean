/-! Walks in a directed graph, reachability, closed sets of vertices and rankings. -/

structure Net (V : Type) where
  link : V → V → Prop

namespace Net

variable {V W : Type} {g g' : Net V} {a b c : V}

inductive Reach (g : Net V) : V → V → Prop where
  | here (a : V) : Reach g a a
  | hop {a b c : V} : g.link a b → Reach g b c → Reach g a c

inductive Hops (g : Net V) : Nat → V → V → Prop where
  | zero (a : V) : Hops g 0 a a
  | succ {n : Nat} {a b c : V} : g.link a b → Hops g n b c → Hops g (n + 1) a c

def Route (g : Net V) : V → List V → V → Prop
  | a, [], b => a = b
  | a, v :: vs, b => g.link a v ∧ Route g v vs b

def mirror (g : Net V) : Net V := ⟨fun a b => g.link b a⟩

def overlay (g g' : Net V) : Net V := ⟨fun a b => g.link a b ∨ g'.link a b⟩

def within (g : Net V) (p : V → Prop) : Net V := ⟨fun a b => g.link a b ∧ p b⟩

def Trap (g : Net V) (p : V → Prop) : Prop := ∀ a b, p a → g.link a b → p b

def Sink (g : Net V) (a : V) : Prop := ∀ b, ¬ g.link a b

def Ranked (g : Net V) (r : V → Nat) : Prop := ∀ a b, g.link a b → r b < r a

def Peers (g : Net V) (a b : V) : Prop := g.Reach a b ∧ g.Reach b a

def ladder : Net Nat := ⟨fun a b => b = a + 2⟩

theorem reach_of_link (h : g.link a b) : g.Reach a b := by
  exact .hop h (.here b)

theorem reach_join (h₁ : g.Reach a b) (h₂ : g.Reach b c) : g.Reach a c := by
  induction h₁ with
  | here => exact h₂
  | hop hl _ ih => exact .hop hl (ih h₂)

theorem reach_extend (h : g.Reach a b) (hl : g.link b c) : g.Reach a c := by
  apply reach_join h
  exact reach_of_link hl

theorem reach_first (h : g.Reach a c) (hne : a ≠ c) : ∃ b, g.link a b ∧ g.Reach b c := by
  cases h with
  | here => contradiction
  | hop hl hr => exact ⟨_, hl, hr⟩

theorem reach_last (h : g.Reach a c) : a = c ∨ ∃ b, g.Reach a b ∧ g.link b c := by
  induction h with
  | here => simp
  | hop hl hr ih =>
    right
    rcases ih with rfl | ⟨d, hd, hl'⟩
    · exact ⟨_, .here _, hl⟩
    · exact ⟨d, .hop hl hd, hl'⟩

theorem hops_zero_iff : g.Hops 0 a b ↔ a = b := by
  constructor
  · intro h
    cases h
    rfl
  · rintro rfl
    constructor

theorem hops_succ_iff {n : Nat} : g.Hops (n + 1) a c ↔ ∃ b, g.link a b ∧ g.Hops n b c := by
  constructor
  · intro h
    cases h with
    | succ hl hr => exact ⟨_, hl, hr⟩
  · rintro ⟨b, hl, hr⟩
    exact .succ hl hr

theorem hops_one_iff : g.Hops 1 a b ↔ g.link a b := by
  simp [hops_succ_iff, hops_zero_iff]

theorem hops_add {m n : Nat} (h₁ : g.Hops m a b) (h₂ : g.Hops n b c) : g.Hops (n + m) a c := by
  induction h₁ with
  | zero => exact h₂
  | succ hl _ ih => exact .succ hl (ih h₂)

theorem hops_split {m n : Nat} (h : g.Hops (n + m) a c) : ∃ b, g.Hops m a b ∧ g.Hops n b c := by
  induction m generalizing a with
  | zero => exact ⟨a, .zero a, h⟩
  | succ m ih =>
    obtain ⟨v, hl, hr⟩ := hops_succ_iff.mp h
    obtain ⟨b, h₁, h₂⟩ := ih hr
    exact ⟨b, .succ hl h₁, h₂⟩

theorem reach_of_hops {n : Nat} (h : g.Hops n a b) : g.Reach a b := by
  induction h <;> grind [Reach]

theorem hops_of_reach (h : g.Reach a b) : ∃ n, g.Hops n a b := by
  induction h with
  | here a => exact ⟨0, .zero a⟩
  | hop hl _ ih =>
    obtain ⟨n, hn⟩ := ih
    exact ⟨n + 1, .succ hl hn⟩

theorem reach_iff_hops : g.Reach a b ↔ ∃ n, g.Hops n a b := by
  refine ⟨hops_of_reach, ?_⟩
  rintro ⟨n, h⟩
  exact reach_of_hops h

theorem route_append {xs ys : List V} (h₁ : g.Route a xs b) (h₂ : g.Route b ys c) :
    g.Route a (xs ++ ys) c := by
  induction xs generalizing a <;> grind [Route]

theorem route_cut {xs ys : List V} (h : g.Route a (xs ++ ys) c) :
    ∃ b, g.Route a xs b ∧ g.Route b ys c := by
  induction xs generalizing a with
  | nil => exact ⟨a, rfl, h⟩
  | cons x xs ih =>
    obtain ⟨b, h₁, h₂⟩ := ih h.2
    exact ⟨b, ⟨h.1, h₁⟩, h₂⟩

theorem route_end_unique {xs : List V} (h₁ : g.Route a xs b) (h₂ : g.Route a xs c) : b = c := by
  induction xs generalizing a <;> grind [Route]

theorem hops_of_route {xs : List V} (h : g.Route a xs b) : g.Hops xs.length a b := by
  induction xs generalizing a with
  | nil => simpa [Route, hops_zero_iff] using h
  | cons x xs ih => exact .succ h.1 (ih h.2)

theorem route_of_hops {n : Nat} (h : g.Hops n a b) : ∃ xs, xs.length = n ∧ g.Route a xs b := by
  induction h with
  | zero a => exact ⟨[], rfl, rfl⟩
  | @succ n a v c hl _ ih =>
    obtain ⟨xs, rfl, hr⟩ := ih
    refine ⟨v :: xs, rfl, ?_⟩
    simp [Route, hl, hr]

theorem reach_of_route {xs : List V} (h : g.Route a xs b) : g.Reach a b := by
  exact reach_of_hops (hops_of_route h)

theorem route_end_mem {xs : List V} (h : g.Route a xs b) : b ∈ a :: xs := by
  induction xs generalizing a <;> grind [Route]

theorem reach_of_mem_route {xs : List V} (h : g.Route a xs b) (hc : c ∈ xs) : g.Reach c b := by
  obtain ⟨s, t, rfl⟩ := List.append_of_mem hc
  obtain ⟨v, _, hv⟩ := route_cut h
  exact reach_of_route hv.2

@[simp] theorem mirror_mirror (g : Net V) : g.mirror.mirror = g := by
  rfl

theorem reach_mirror (h : g.Reach a b) : g.mirror.Reach b a := by
  induction h with
  | here => constructor
  | hop hl _ ih => exact reach_extend ih hl

theorem reach_mirror_iff : g.mirror.Reach a b ↔ g.Reach b a := by
  constructor
  · intro h
    simpa using reach_mirror h
  · exact reach_mirror

theorem reach_weaken (hs : ∀ a b, g.link a b → g'.link a b) (h : g.Reach a b) : g'.Reach a b := by
  induction h <;> grind [Reach]

theorem reach_overlay_left (h : g.Reach a b) : (g.overlay g').Reach a b := by
  apply reach_weaken _ h
  intro x y hl
  exact Or.inl hl

theorem overlay_comm (g g' : Net V) : g.overlay g' = g'.overlay g := by
  simp [overlay, or_comm]

theorem reach_overlay_right (h : g'.Reach a b) : (g.overlay g').Reach a b := by
  rw [overlay_comm]
  exact reach_overlay_left h

theorem reach_image {k : Net W} (f : V → W) (hf : ∀ a b, g.link a b → k.Reach (f a) (f b))
    (h : g.Reach a b) : k.Reach (f a) (f b) := by
  induction h with
  | here => constructor
  | hop hl _ ih => exact reach_join (hf _ _ hl) ih

theorem trap_reach {p : V → Prop} (ht : g.Trap p) (h : g.Reach a b) (ha : p a) : p b := by
  induction h with
  | here => assumption
  | hop hl _ ih =>
    apply ih
    exact ht _ _ ha hl

theorem trap_cone (g : Net V) (a : V) : g.Trap (g.Reach a) := by
  intro x y hx hl
  exact reach_extend hx hl

theorem trap_and {p q : V → Prop} (hp : g.Trap p) (hq : g.Trap q) :
    g.Trap fun v => p v ∧ q v := by
  unfold Trap at *
  grind

theorem trap_compl {p : V → Prop} (hp : g.Trap p) : g.mirror.Trap fun v => ¬ p v := by
  intro x y hx hl hy
  exact hx (hp y x hy hl)

theorem unreachable_iff : ¬ g.Reach a b ↔ ∃ p, g.Trap p ∧ p a ∧ ¬ p b := by
  constructor
  · intro h
    exact ⟨g.Reach a, trap_cone g a, .here a, h⟩
  · rintro ⟨p, ht, ha, hb⟩ h
    exact hb (trap_reach ht h ha)

theorem reach_within {p : V → Prop} (ht : g.Trap p) (h : g.Reach a b) (ha : p a) :
    (g.within p).Reach a b := by
  induction h with
  | here => constructor
  | hop hl _ ih =>
    have hb := ht _ _ ha hl
    exact .hop ⟨hl, hb⟩ (ih hb)

theorem route_within {p : V → Prop} {xs : List V} :
    (g.within p).Route a xs b ↔ g.Route a xs b ∧ ∀ v ∈ xs, p v := by
  induction xs generalizing a <;> grind [Route, within]

theorem sink_stays (hs : g.Sink a) (h : g.Reach a b) : a = b := by
  cases h with
  | here => rfl
  | hop hl _ => exact absurd hl (hs _)

theorem ranked_hops {r : V → Nat} {n : Nat} (hr : g.Ranked r) (h : g.Hops n a b) :
    r b + n ≤ r a := by
  induction h with
  | zero => simp
  | succ hl _ ih =>
    have := hr _ _ hl
    omega

theorem ranked_reach {r : V → Nat} (hr : g.Ranked r) (h : g.Reach a b) : r b ≤ r a := by
  obtain ⟨n, hn⟩ := hops_of_reach h
  have := ranked_hops hr hn
  omega

theorem ranked_no_return {r : V → Nat} (hr : g.Ranked r) (h : g.link a b) : ¬ g.Reach b a := by
  intro hb
  have h₁ := ranked_reach hr hb
  have h₂ := hr a b h
  omega

theorem ranked_zero_sink {r : V → Nat} (hr : g.Ranked r) (h : r a = 0) : g.Sink a := by
  intro b hl
  specialize hr a b hl
  omega

theorem peers_self (a : V) : g.Peers a a := by
  constructor <;> constructor

theorem peers_chain (h₁ : g.Peers a b) (h₂ : g.Peers b c) : g.Peers a c := by
  obtain ⟨hab, hba⟩ := h₁
  obtain ⟨hbc, hcb⟩ := h₂
  exact ⟨reach_join hab hbc, reach_join hcb hba⟩

theorem peers_mirror : g.mirror.Peers a b ↔ g.Peers a b := by
  simp [Peers, reach_mirror_iff, and_comm]

theorem ladder_hops {n x y : Nat} : ladder.Hops n x y ↔ y = x + 2 * n := by
  induction n generalizing x with
  | zero => grind [hops_zero_iff]
  | succ n ih =>
    simp only [hops_succ_iff, ih]
    simp [ladder]
    omega

theorem ladder_parity {x y : Nat} (h : ladder.Reach x y) : x % 2 = y % 2 := by
  induction h <;> grind [ladder]

theorem ladder_reach {x y : Nat} (h : x ≤ y) (hp : x % 2 = y % 2) : ladder.Reach x y := by
  rw [reach_iff_hops]
  refine ⟨(y - x) / 2, ?_⟩
  rw [ladder_hops]
  omega

end Net
