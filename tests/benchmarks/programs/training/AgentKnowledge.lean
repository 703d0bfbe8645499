/-! What observers know from what they see: joint views, announcements and common knowledge. -/

namespace Epistemic

structure Observer (ω : Type) where
  confuses : ω → ω → Prop
  equiv : Equivalence confuses

variable {ω α β : Type}

def watching (f : ω → α) : Observer ω := ⟨fun v w => f v = f w, ⟨fun _ => rfl, Eq.symm, Eq.trans⟩⟩

def pool (a b : Observer ω) : Observer ω where
  confuses v w := a.confuses v w ∧ b.confuses v w
  equiv := ⟨fun w => ⟨a.equiv.refl w, b.equiv.refl w⟩,
    fun h => ⟨a.equiv.symm h.1, b.equiv.symm h.2⟩,
    fun h k => ⟨a.equiv.trans h.1 k.1, b.equiv.trans h.2 k.2⟩⟩

def Knows (a : Observer ω) (p : ω → Prop) (w : ω) : Prop := ∀ v, a.confuses w v → p v

def Suspects (a : Observer ω) (p : ω → Prop) (w : ω) : Prop := ∃ v, a.confuses w v ∧ p v

def Visible (a : Observer ω) (p : ω → Prop) : Prop := ∀ w, p w → Knows a p w

def Sharper (a b : Observer ω) : Prop := ∀ v w, a.confuses v w → b.confuses v w

def Hidden (a : Observer ω) (f : ω → α) : Prop := ∀ w x, ∃ v, a.confuses w v ∧ f v = x

def Common (a b : Observer ω) (p : ω → Prop) (w : ω) : Prop :=
  ∃ e, Visible a e ∧ Visible b e ∧ e w ∧ ∀ v, e v → p v

def Depth (a b : Observer ω) (p : ω → Prop) : Nat → ω → Prop
  | 0, w => p w
  | n + 1, w => Knows a (Depth a b p n) w ∧ Knows b (Depth a b p n) w

variable {a b c : Observer ω} {p q : ω → Prop} {v w : ω}

theorem knows_true (h : Knows a p w) : p w := by
  apply h
  exact a.equiv.refl w

theorem knows_deduce (h : Knows a p w) (k : ∀ v, p v → q v) : Knows a q w := by
  grind [Knows]

theorem knows_both : Knows a (fun v => p v ∧ q v) w ↔ Knows a p w ∧ Knows a q w := by
  simp [Knows, imp_and, forall_and]

theorem knows_all {r : α → ω → Prop} :
    Knows a (fun v => ∀ x, r x v) w ↔ ∀ x, Knows a (r x) w := by
  constructor
  · intro h x v hv
    exact h v hv x
  · intro h v hv x
    exact h x v hv

theorem knows_who {r : α → ω → Prop} (h : ∃ x, Knows a (r x) w) :
    Knows a (fun v => ∃ x, r x v) w := by
  intro v hv
  obtain ⟨x, hx⟩ := h
  exact ⟨x, hx v hv⟩

theorem not_knows : ¬ Knows a p w ↔ Suspects a (fun v => ¬ p v) w := by
  simp [Knows, Suspects]

theorem suspects_truth (h : p w) : Suspects a p w := by
  exact ⟨w, a.equiv.refl w, h⟩

theorem suspects_with (h : Knows a p w) (k : Suspects a q w) :
    Suspects a (fun v => p v ∧ q v) w := by
  obtain ⟨v, hv, hq⟩ := k
  exact ⟨v, hv, h v hv, hq⟩

theorem suspects_known (h : Suspects a (Knows a p) w) : p w := by
  obtain ⟨v, hv, k⟩ := h
  apply k
  exact a.equiv.symm hv

theorem visible_knows : Visible a (Knows a p) := by
  intro w h v hv u hu
  apply h
  exact a.equiv.trans hv hu

theorem visible_suspects : Visible a (Suspects a p) := by
  rintro w ⟨u, hu, hp⟩ v hv
  refine ⟨u, ?_, hp⟩
  exact a.equiv.trans (a.equiv.symm hv) hu

theorem visible_not (h : Visible a p) : Visible a (fun w => ¬ p w) := by
  intro w np v hv hp
  apply np
  exact h v hp w (a.equiv.symm hv)

theorem visible_and (h : Visible a p) (k : Visible a q) : Visible a (fun w => p w ∧ q w) := by
  rintro w ⟨hp, hq⟩
  rw [knows_both]
  exact ⟨h w hp, k w hq⟩

theorem visible_or (h : Visible a p) (k : Visible a q) : Visible a (fun w => p w ∨ q w) := by
  rintro w (hp | hq) v hv
  · exact Or.inl (h w hp v hv)
  · exact Or.inr (k w hq v hv)

theorem visible_fixed : Visible a p ↔ Knows a p = p := by
  constructor
  · intro h
    funext w
    exact propext ⟨knows_true, h w⟩
  · intro h w hp
    rwa [h]

theorem knows_knows : Knows a (Knows a p) = Knows a p := by
  rw [← visible_fixed]
  exact visible_knows

theorem visible_decided (h : Visible a p) (w : ω) : Knows a p w ∨ Knows a (fun v => ¬ p v) w := by
  by_cases hp : p w
  · exact Or.inl (h w hp)
  · right
    exact visible_not h w hp

theorem unknowable : ¬ Knows a (fun v => p v ∧ ¬ Knows a p v) w := by
  rw [knows_both]
  rintro ⟨h, k⟩
  exact knows_true k h

theorem hearsay (h : Knows a (Knows b p) w) : Knows a p w := by
  refine knows_deduce h ?_
  intro v
  exact knows_true

theorem visible_reading (f : ω → α) (r : α → Prop) : Visible (watching f) (fun w => r (f w)) := by
  intro w h v e
  simp_all [watching]

theorem visible_factors {f : ω → α} (h : Visible (watching f) p) :
    ∃ r : α → Prop, ∀ w, p w ↔ r (f w) := by
  refine ⟨fun x => ∃ v, f v = x ∧ p v, fun w => ⟨?_, ?_⟩⟩
  · intro hp
    exact ⟨w, rfl, hp⟩
  · rintro ⟨v, e, hp⟩
    exact h v hp w e

theorem knows_watching_id : Knows (watching id) p w ↔ p w := by
  simp [Knows, watching]

theorem last_digit_shows_parity : Sharper (watching fun n : Nat => n % 10) (watching (· % 2)) := by
  intro m n
  simp only [watching]
  omega

theorem parity_hides_size (n k : Nat) : ¬ Knows (watching fun n : Nat => n % 2) (· < k) n := by
  intro h
  have := h (n + 2 * k) (by simp [watching])
  grind

theorem sharper_summary (f : ω → α) (g : α → β) : Sharper (watching f) (watching (g ∘ f)) := by
  intro v w h
  exact congrArg g h

theorem sharper_iff : Sharper a b ↔ ∀ p w, Knows b p w → Knows a p w := by
  constructor
  · intro h p w k v hv
    exact k v (h w v hv)
  · intro h v w hv
    apply h (b.confuses v) v _ w hv
    simp [Knows]

theorem sharper_visible (h : Sharper a b) (k : Visible b p) : Visible a p := by
  intro w hp
  apply sharper_iff.mp h
  exact k w hp

theorem sharper_pool : Sharper c (pool a b) ↔ Sharper c a ∧ Sharper c b := by
  simp only [Sharper, pool]
  grind

theorem pool_deduces (h : Knows a p w) (k : Knows b (fun v => p v → q v) w) :
    Knows (pool a b) q w := by
  rintro v ⟨ha, hb⟩
  exact k v hb (h v ha)

theorem pool_coordinates {p : α × β → Prop} :
    Visible (pool (watching Prod.fst) (watching Prod.snd)) p := by
  rintro w hp v ⟨h1, h2⟩
  have e : w = v := Prod.ext h1 h2
  rwa [← e]

theorem announcement (h : p w) : Knows (pool a (watching p)) p w := by
  rintro v ⟨_, e⟩
  simp_all [watching]

theorem hidden_from_weaker {f : ω → α} (h : Hidden a f) (s : Sharper a b) : Hidden b f := by
  intro w x
  obtain ⟨v, hv, e⟩ := h w x
  exact ⟨v, s w v hv, e⟩

theorem hidden_learns_nothing {f : ω → α} {r : α → Prop} (h : Hidden a f)
    (k : Knows a (fun v => r (f v)) w) (x : α) : r x := by
  obtain ⟨v, hv, rfl⟩ := h w x
  exact k v hv

theorem pad_hides : Hidden (watching fun m : Int × Int => m.1 + m.2) Prod.fst := by
  rintro ⟨m, k⟩ x
  refine ⟨(x, m + k - x), ?_, rfl⟩
  simp only [watching]
  omega

theorem hidden_onto {f : ω → α} {g : α → β} (h : Hidden a f) (onto : ∀ y, ∃ x, g x = y) :
    Hidden a (g ∘ f) := by
  intro w y
  obtain ⟨x, rfl⟩ := onto y
  obtain ⟨v, hv, rfl⟩ := h w x
  exact ⟨v, hv, rfl⟩

theorem common_true (h : Common a b p w) : p w := by
  obtain ⟨e, _, _, he, imp⟩ := h
  exact imp w he

theorem common_swap (h : Common a b p w) : Common b a p w := by
  obtain ⟨e, ha, hb, rest⟩ := h
  exact ⟨e, hb, ha, rest⟩

theorem common_visible : Visible a (Common a b p) := by
  rintro w ⟨e, ha, hb, he, imp⟩ v hv
  refine ⟨e, ha, hb, ?_, imp⟩
  exact ha w he v hv

theorem common_and (h : Common a b p w) (k : Common a b q w) :
    Common a b (fun v => p v ∧ q v) w := by
  obtain ⟨e, ea, eb, he, ep⟩ := h
  obtain ⟨d, da, db, hd, dq⟩ := k
  refine ⟨fun v => e v ∧ d v, visible_and ea da, visible_and eb db, ?_⟩
  grind

theorem common_of_sharper (s : Sharper a b) (h : Knows b p w) : Common a b p w := by
  refine ⟨Knows b p, ?_, visible_knows, h, fun _ => knows_true⟩
  exact sharper_visible s visible_knows

theorem depth_true {n : Nat} (h : Depth a b p n w) : p w := by
  induction n with
  | zero => exact h
  | succ n ih =>
    apply ih
    exact knows_true h.1

theorem depth_swap (n : Nat) : Depth a b p n = Depth b a p n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    funext w
    simp [Depth, ih, and_comm]

theorem common_depth (h : Common a b p w) (n : Nat) : Depth a b p n w := by
  obtain ⟨e, ha, hb, he, imp⟩ := h
  induction n generalizing w with
  | zero => exact imp w he
  | succ n ih =>
    constructor
    · intro v hv
      exact ih (ha w he v hv)
    · intro v hv
      exact ih (hb w he v hv)

theorem depth_common (h : ∀ n, Depth a b p n w) : Common a b p w := by
  refine ⟨fun v => ∀ n, Depth a b p n v, ?_, ?_, h, fun v k => k 0⟩
  · intro v k u hu n
    exact (k (n + 1)).1 u hu
  · intro v k u hu n
    exact (k (n + 1)).2 u hu

theorem common_iff_depth : Common a b p w ↔ ∀ n, Depth a b p n w := by
  exact ⟨common_depth, depth_common⟩

end Epistemic
