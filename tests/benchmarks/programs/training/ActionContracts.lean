/-! Nondeterministic actions as relations, with contracts, refinement and repeated execution. -/

def Action (σ : Type) := σ → σ → Prop

namespace Action

variable {σ : Type}

def stay : Action σ := fun s t => t = s
def apply (f : σ → σ) : Action σ := fun s t => t = f s
def check (p : σ → Prop) : Action σ := fun s t => p s ∧ t = s
def andThen (a b : Action σ) : Action σ := fun s u => ∃ t, a s t ∧ b t u
def orElse (a b : Action σ) : Action σ := fun s t => a s t ∨ b s t
def undo (a : Action σ) : Action σ := fun s t => a t s

def times (a : Action σ) : Nat → Action σ
  | 0 => stay
  | n + 1 => a.andThen (a.times n)

def loop (a : Action σ) : Action σ := fun s t => ∃ n, a.times n s t

def Must (a : Action σ) (q : σ → Prop) (s : σ) : Prop := ∀ t, a s t → q t
def After (a : Action σ) (p : σ → Prop) (t : σ) : Prop := ∃ s, p s ∧ a s t
def Meets (a : Action σ) (p q : σ → Prop) : Prop := ∀ s t, p s → a s t → q t
def Refines (a b : Action σ) : Prop := ∀ s t, a s t → b s t
def Enabled (a : Action σ) : Prop := ∀ s, ∃ t, a s t
def Predictable (a : Action σ) : Prop := ∀ s t u, a s t → a s u → t = u

variable {a b c d : Action σ} {p q r : σ → Prop} {s t u : σ} {f g : σ → σ}

theorem same (h : ∀ s t, a s t ↔ b s t) : a = b := by
  funext s t
  exact propext (h s t)

theorem stay_andThen : stay.andThen a = a := by
  funext s t
  simp [andThen, stay]

theorem andThen_stay : a.andThen stay = a := by
  apply same
  simp [andThen, stay]

theorem andThen_regroup : (a.andThen b).andThen c = a.andThen (b.andThen c) := by
  refine same fun s v => ⟨?_, ?_⟩
  · rintro ⟨u, ⟨t, ha, hb⟩, hc⟩
    exact ⟨t, ha, u, hb, hc⟩
  · rintro ⟨t, ha, u, hb, hc⟩
    exact ⟨u, ⟨t, ha, hb⟩, hc⟩

theorem apply_andThen_apply : (apply f).andThen (apply g) = apply (g ∘ f) := by
  funext s t
  simp [andThen, apply]

theorem check_andThen_check : (check p).andThen (check q) = check (fun s => p s ∧ q s) := by
  refine same fun s t => ⟨?_, ?_⟩
  · rintro ⟨_, ⟨hp, rfl⟩, hq, rfl⟩
    exact ⟨⟨hp, hq⟩, rfl⟩
  · rintro ⟨⟨hp, hq⟩, e⟩
    exact ⟨s, ⟨hp, rfl⟩, hq, e⟩

theorem andThen_orElse : a.andThen (b.orElse c) = (a.andThen b).orElse (a.andThen c) := by
  apply same
  intro s t
  simp only [andThen, orElse]
  grind

theorem check_either_way : (check p).orElse (check fun s => ¬ p s) = stay := by
  funext s t
  by_cases h : p s <;> simp [check, orElse, stay, h]

theorem undo_andThen : (a.andThen b).undo = b.undo.andThen a.undo := by
  funext s t
  simp [undo, andThen, and_comm]

theorem times_add (m n : Nat) : a.times (m + n) = (a.times m).andThen (a.times n) := by
  induction m with
  | zero => simp [times, stay_andThen]
  | succ m ih =>
    rw [Nat.add_right_comm]
    simp [times, ih, andThen_regroup]

theorem times_stay (n : Nat) : (stay : Action σ).times n = stay := by
  induction n <;> simp_all [times, stay_andThen]

theorem loop_none : a.loop s s := by
  exact ⟨0, rfl⟩

theorem loop_once (h : a s t) : a.loop s t := by
  exists 1
  simpa [times, andThen_stay] using h

theorem loop_join (h : a.loop s t) (k : a.loop t u) : a.loop s u := by
  obtain ⟨m, hm⟩ := h
  obtain ⟨n, hn⟩ := k
  refine ⟨m + n, ?_⟩
  rw [times_add]
  exact ⟨t, hm, hn⟩

theorem loop_unroll : a.loop = stay.orElse (a.andThen a.loop) := by
  refine same fun s t => ⟨?_, ?_⟩
  · rintro ⟨n, h⟩
    cases n with
    | zero => exact Or.inl h
    | succ n =>
      obtain ⟨u, hu, k⟩ := h
      exact Or.inr ⟨u, hu, n, k⟩
  · rintro (h | ⟨u, hu, k⟩)
    · exact ⟨0, h⟩
    · exact loop_join (loop_once hu) k

theorem must_apply : (apply f).Must q s ↔ q (f s) := by
  simp [Must, apply]

theorem must_check : (check p).Must q s ↔ (p s → q s) := by
  grind [Must, check]

theorem must_andThen : (a.andThen b).Must q s ↔ a.Must (b.Must q) s := by
  constructor
  · intro h t ha u hb
    exact h u ⟨t, ha, hb⟩
  · rintro h u ⟨t, ha, hb⟩
    exact h t ha u hb

theorem must_orElse : (a.orElse b).Must q s ↔ a.Must q s ∧ b.Must q s := by
  simp [Must, orElse, or_imp, forall_and]

theorem meets_iff_must : a.Meets p q ↔ ∀ s, p s → a.Must q s := by
  unfold Meets Must
  grind

theorem meets_iff_after : a.Meets p q ↔ ∀ t, a.After p t → q t := by
  constructor
  · rintro h t ⟨s, hp, ha⟩
    exact h s t hp ha
  · intro h s t hp ha
    apply h
    exists s

theorem meets_apply (h : ∀ s, p s → q (f s)) : (apply f).Meets p q := by
  rintro s t hp rfl
  exact h s hp

theorem Meets.andThen (h : a.Meets p q) (k : b.Meets q r) : (a.andThen b).Meets p r := by
  rintro s u hp ⟨t, ha, hb⟩
  refine k t u ?_ hb
  exact h s t hp ha

theorem Meets.orElse (h : a.Meets p q) (k : b.Meets p q) : (a.orElse b).Meets p q := by
  rintro s t hp (ha | hb)
  · exact h s t hp ha
  · exact k s t hp hb

theorem Meets.undo (h : a.Meets p q) : a.undo.Meets (fun s => ¬ q s) (fun s => ¬ p s) := by
  intro s t nq ha hp
  apply nq
  exact h t s hp ha

theorem Meets.times (h : a.Meets p p) (n : Nat) : (a.times n).Meets p p := by
  induction n with
  | zero => simp [Meets, Action.times, stay]
  | succ n ih => exact h.andThen ih

theorem Meets.loop (h : a.Meets p p) : a.loop.Meets p p := by
  rintro s t hp ⟨n, hn⟩
  exact h.times n s t hp hn

theorem meets_midpoint (h : (a.andThen b).Meets p r) : ∃ q, a.Meets p q ∧ b.Meets q r := by
  refine ⟨a.After p, ?_, ?_⟩
  · simp [meets_iff_after]
  · rintro t u ⟨s, hp, ha⟩ hb
    exact h s u hp ⟨t, ha, hb⟩

theorem meets_invariant (h : a.loop.Meets p q) :
    ∃ i : σ → Prop, (∀ s, p s → i s) ∧ a.Meets i i ∧ ∀ s, i s → q s := by
  refine ⟨a.loop.After p, ?_, ?_, meets_iff_after.mp h⟩
  · intro s hp
    exact ⟨s, hp, loop_none⟩
  · rintro t u ⟨s, hp, hl⟩ ha
    exact ⟨s, hp, loop_join hl (loop_once ha)⟩

theorem times_variant (m : σ → Nat) (h : ∀ s t, a s t → m t < m s) {n : Nat}
    (k : a.times n s t) : m t + n ≤ m s := by
  induction n generalizing s with
  | zero => simp_all [times, stay]
  | succ n ih =>
    obtain ⟨u, hu, rest⟩ := k
    have := ih rest
    have := h s u hu
    omega

theorem Refines.antisymm (h : a.Refines b) (k : b.Refines a) : a = b := by
  apply same
  grind [Refines]

theorem check_refines : (check p).Refines stay := by
  simp [Refines, check, stay]

theorem Refines.andThen (h : a.Refines b) (k : c.Refines d) :
    (a.andThen c).Refines (b.andThen d) := by
  rintro s u ⟨t, ha, hc⟩
  exact ⟨t, h _ _ ha, k _ _ hc⟩

theorem Refines.times (h : a.Refines b) (n : Nat) : (a.times n).Refines (b.times n) := by
  induction n with
  | zero => exact fun _ _ k => k
  | succ n ih => exact h.andThen ih

theorem Refines.loop (h : a.Refines b) : a.loop.Refines b.loop := by
  rintro s t ⟨n, hn⟩
  refine ⟨n, ?_⟩
  apply h.times n
  assumption

theorem refines_iff_contracts : a.Refines b ↔ ∀ p q, b.Meets p q → a.Meets p q := by
  constructor
  · intro h p q k s t hp ha
    exact k s t hp (h s t ha)
  · intro h s t ha
    refine h (· = s) (b s) ?_ s t rfl ha
    rintro x y rfl hb
    exact hb

theorem loop_loop : a.loop.loop = a.loop := by
  apply Refines.antisymm
  · intro s t h
    have inv : a.loop.Meets (a.loop s) (a.loop s) := fun _ _ => loop_join
    exact inv.loop s t loop_none h
  · intro s t h
    exact loop_once h

theorem enabled_apply : (apply f).Enabled := by
  simp [Enabled, apply]

theorem enabled_check : (check p).Enabled ↔ ∀ s, p s := by
  simp [Enabled, check]

theorem Enabled.andThen (h : a.Enabled) (k : b.Enabled) : (a.andThen b).Enabled := by
  intro s
  obtain ⟨t, ha⟩ := h s
  obtain ⟨u, hb⟩ := k t
  exact ⟨u, t, ha, hb⟩

theorem Enabled.no_miracle (h : a.Enabled) : ¬ a.Must (fun _ => False) s := by
  intro k
  obtain ⟨t, ht⟩ := h s
  exact k t ht

theorem Predictable.andThen (h : a.Predictable) (k : b.Predictable) :
    (a.andThen b).Predictable := by
  rintro s t u ⟨x, ax, bx⟩ ⟨y, ay, hy⟩
  obtain rfl := h s x y ax ay
  exact k x t u bx hy

theorem Predictable.must_or (h : a.Predictable) (k : a.Must (fun t => p t ∨ q t) s) :
    a.Must p s ∨ a.Must q s := by
  unfold Predictable Must at *
  grind

theorem Refines.eq_of_enabled (h : a.Refines b) (e : a.Enabled) (k : b.Predictable) : a = b := by
  apply h.antisymm
  intro s t hb
  obtain ⟨u, ha⟩ := e s
  rwa [k s t u hb (h s u ha)]

theorem is_function (e : a.Enabled) (k : a.Predictable) : ∃ f, apply f = a := by
  obtain ⟨f, hf⟩ := Classical.axiomOfChoice e
  refine ⟨f, Refines.eq_of_enabled ?_ enabled_apply k⟩
  rintro s t rfl
  exact hf s

end Action
