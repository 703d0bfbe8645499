/-! Finite processes with choice and interleaving: moves, traces, simulation and modal tests. -/

inductive Proc (A : Type) where
  | halt
  | emit (a : A) (p : Proc A)
  | pick (p q : Proc A)
  | par (p q : Proc A)

inductive Move {A : Type} : Proc A → A → Proc A → Prop where
  | emit (a p) : Move (.emit a p) a p
  | pickL {p a p'} (q) : Move p a p' → Move (.pick p q) a p'
  | pickR {q a q'} (p) : Move q a q' → Move (.pick p q) a q'
  | parL {p a p'} (q) : Move p a p' → Move (.par p q) a (.par p' q)
  | parR {q a q'} (p) : Move q a q' → Move (.par p q) a (.par p q')

inductive Trace {A : Type} : Proc A → List A → Proc A → Prop where
  | nil (p) : Trace p [] p
  | cons {p a q w r} : Move p a q → Trace q w r → Trace p (a :: w) r

inductive Probe (A : Type) where
  | ok
  | all (s t : Probe A)
  | can (a : A) (t : Probe A)

namespace Proc

variable {A B : Type} {p q r p' q' : Proc A} {a b : A} {u w : List A}

def life : Proc A → Nat
  | halt => 0
  | emit _ p => p.life + 1
  | pick p q => max p.life q.life
  | par p q => p.life + q.life

def alphabet : Proc A → List A
  | halt => []
  | emit a p => a :: p.alphabet
  | pick p q | par p q => p.alphabet ++ q.alphabet

def menu : Proc A → List A
  | halt => []
  | emit a _ => [a]
  | pick p q | par p q => p.menu ++ q.menu

def recode (f : A → B) : Proc A → Proc B
  | halt => halt
  | emit a p => emit (f a) (p.recode f)
  | pick p q => pick (p.recode f) (q.recode f)
  | par p q => par (p.recode f) (q.recode f)

def recite : List A → Proc A
  | [] => halt
  | a :: w => emit a (recite w)

def Passes (p : Proc A) : Probe A → Prop
  | .ok => True
  | .all s t => Passes p s ∧ Passes p t
  | .can a t => ∃ q, Move p a q ∧ Passes q t

def IsSim (R : Proc A → Proc A → Prop) : Prop :=
  ∀ p q a p', R p q → Move p a p' → ∃ q', Move q a q' ∧ R p' q'

def Below (p q : Proc A) : Prop := ∃ R, IsSim R ∧ R p q

@[simp] theorem move_halt : ¬ Move halt a p := by
  intro h
  cases h

@[simp] theorem move_emit : Move (emit a p) b q ↔ b = a ∧ q = p := by
  constructor
  · intro h
    cases h
    simp
  · rintro ⟨rfl, rfl⟩
    constructor

theorem move_pick : Move (pick p q) a r ↔ Move p a r ∨ Move q a r := by
  constructor
  · intro h
    cases h <;> simp [*]
  · rintro (h | h)
    · exact .pickL q h
    · exact .pickR p h

theorem life_move (h : Move p a q) : q.life < p.life := by
  induction h <;> grind [life]

theorem move_ne (h : Move p a q) : p ≠ q := by
  rintro rfl
  exact Nat.lt_irrefl _ (life_move h)

theorem menu_of_move (h : Move p a q) : a ∈ p.menu := by
  induction h <;> simp [menu, *]

theorem move_of_menu (h : a ∈ p.menu) : ∃ q, Move p a q := by
  induction p with
  | halt => simp [menu] at h
  | emit b p _ => simpa [menu] using h
  | pick p q ihp ihq =>
    simp only [move_pick]
    grind [menu]
  | par p q ihp ihq =>
    rcases List.mem_append.mp h with h | h
    · obtain ⟨r, hr⟩ := ihp h
      exact ⟨_, .parL q hr⟩
    · obtain ⟨r, hr⟩ := ihq h
      exact ⟨_, .parR p hr⟩

theorem menu_subset (h : a ∈ p.menu) : a ∈ p.alphabet := by
  induction p <;> grind [menu, alphabet]

theorem menu_eq_nil (p : Proc A) : p.menu = [] ↔ p.life = 0 := by
  induction p <;> simp_all [menu, life]

theorem live_moves (h : 0 < p.life) : ∃ a q, Move p a q := by
  have hm : p.menu ≠ [] := by grind [menu_eq_nil]
  obtain ⟨a, ha⟩ := List.exists_mem_of_ne_nil _ hm
  exact ⟨a, move_of_menu ha⟩

theorem alphabet_move (h : Move p a q) (hb : b ∈ q.alphabet) : b ∈ p.alphabet := by
  induction h <;> grind [alphabet]

theorem life_le_alphabet (p : Proc A) : p.life ≤ p.alphabet.length := by
  induction p <;> grind [life, alphabet]

theorem life_recode (f : A → B) (p : Proc A) : (p.recode f).life = p.life := by
  induction p <;> simp_all [recode, life]

theorem move_recode (f : A → B) (h : Move p a q) : Move (p.recode f) (f a) (q.recode f) := by
  induction h with
  | emit => exact .emit _ _
  | pickL _ _ ih => exact .pickL _ ih
  | pickR _ _ ih => exact .pickR _ ih
  | parL _ _ ih => exact .parL _ ih
  | parR _ _ ih => exact .parR _ ih

theorem trace_append (h₁ : Trace p u q) (h₂ : Trace q w r) : Trace p (u ++ w) r := by
  induction h₁ with
  | nil => exact h₂
  | cons hm _ ih => exact .cons hm (ih h₂)

theorem trace_split (h : Trace p (u ++ w) r) : ∃ q, Trace p u q ∧ Trace q w r := by
  induction u generalizing p with
  | nil => exact ⟨p, .nil p, h⟩
  | cons a u ih =>
    cases h with
    | cons hm ht =>
      obtain ⟨q, h₁, h₂⟩ := ih ht
      exact ⟨q, .cons hm h₁, h₂⟩

theorem trace_take (h : Trace p w r) (n : Nat) : ∃ q, Trace p (w.take n) q := by
  rw [← List.take_append_drop n w] at h
  obtain ⟨q, hq, -⟩ := trace_split h
  exact ⟨q, hq⟩

theorem trace_length (h : Trace p w q) : w.length + q.life ≤ p.life := by
  induction h with
  | nil => simp
  | cons hm _ ih =>
    have := life_move hm
    grind

theorem trace_loop (h : Trace p w p) : w = [] := by
  have := trace_length h
  apply List.eq_nil_of_length_eq_zero
  omega

theorem trace_alphabet (h : Trace p w q) (ha : a ∈ w) : a ∈ p.alphabet := by
  induction h with
  | nil => contradiction
  | cons hm _ ih =>
    rcases List.mem_cons.mp ha with rfl | ha
    · exact menu_subset (menu_of_move hm)
    · exact alphabet_move hm (ih ha)

theorem trace_recode (f : A → B) (h : Trace p w q) :
    Trace (p.recode f) (w.map f) (q.recode f) := by
  induction h with
  | nil => exact .nil _
  | cons hm _ ih => exact .cons (move_recode f hm) ih

theorem trace_par_left (h : Trace p w p') (q : Proc A) : Trace (par p q) w (par p' q) := by
  induction h with
  | nil => constructor
  | cons hm _ ih => exact .cons (.parL q hm) ih

theorem trace_par_right (h : Trace q w q') (p : Proc A) : Trace (par p q) w (par p q') := by
  induction h with
  | nil => exact .nil _
  | cons hm _ ih => exact .cons (.parR p hm) ih

theorem trace_par (h₁ : Trace p u p') (h₂ : Trace q w q') :
    Trace (par p q) (u ++ w) (par p' q') := by
  apply trace_append (trace_par_left h₁ q)
  exact trace_par_right h₂ p'

theorem trace_recite (u w : List A) : Trace (recite (u ++ w)) u (recite w) := by
  induction u with
  | nil => exact .nil _
  | cons a u ih => exact .cons (.emit _ _) ih

theorem recite_only (h : Trace (recite w) u q) : u <+: w := by
  induction u generalizing w with
  | nil => simp
  | cons a u ih =>
    cases h with
    | cons hm ht =>
      cases w with
      | nil => simp [recite] at hm
      | cons b w =>
        obtain ⟨rfl, rfl⟩ := move_emit.mp hm
        simpa using ih ht

theorem life_recite (w : List A) : (recite w).life = w.length := by
  induction w <;> simp_all [recite, life]

theorem below_of_moves (h : ∀ a r, Move p a r → Move q a r) : Below p q := by
  refine ⟨fun p q => ∀ a r, Move p a r → Move q a r, ?_, h⟩
  intro p q a p' hR hm
  exact ⟨p', hR _ _ hm, fun _ _ => id⟩

theorem below_refl (p : Proc A) : Below p p := by
  apply below_of_moves
  simp

theorem halt_below (p : Proc A) : Below halt p := by
  exact below_of_moves (by simp)

theorem below_pick (p q : Proc A) : Below p (pick p q) := by
  apply below_of_moves
  intro a r h
  exact .pickL q h

theorem pick_comm_below (p q : Proc A) : Below (pick p q) (pick q p) := by
  apply below_of_moves
  grind [move_pick]

theorem below_move (h : Below p q) (hm : Move p a p') : ∃ q', Move q a q' ∧ Below p' q' := by
  obtain ⟨R, hs, hR⟩ := h
  obtain ⟨q', hq, hR'⟩ := hs _ _ _ _ hR hm
  exact ⟨q', hq, R, hs, hR'⟩

theorem below_intro (h : ∀ a p', Move p a p' → ∃ q', Move q a q' ∧ Below p' q') : Below p q := by
  refine ⟨fun p q => ∀ a p', Move p a p' → ∃ q', Move q a q' ∧ Below p' q', ?_, h⟩
  intro x y a x' hR hm
  obtain ⟨y', hy, hb⟩ := hR a x' hm
  exact ⟨y', hy, fun _ _ => below_move hb⟩

theorem below_trans (h₁ : Below p q) (h₂ : Below q r) : Below p r := by
  refine ⟨fun x z => ∃ y, Below x y ∧ Below y z, ?_, q, h₁, h₂⟩
  rintro x z a x' ⟨y, hxy, hyz⟩ hm
  obtain ⟨y', hy, hb⟩ := below_move hxy hm
  obtain ⟨z', hz, hc⟩ := below_move hyz hy
  exact ⟨z', hz, y', hb, hc⟩

theorem emit_below_emit : Below (emit a p) (emit b q) ↔ a = b ∧ Below p q := by
  constructor
  · intro h
    obtain ⟨r, hm, hb⟩ := below_move h (.emit a p)
    simp_all
  · rintro ⟨rfl, h⟩
    apply below_intro
    intro c r hm
    cases hm
    exact ⟨q, .emit _ _, h⟩

theorem pick_below (h₁ : Below p r) (h₂ : Below q r) : Below (pick p q) r := by
  apply below_intro
  intro a x hm
  cases hm with
  | pickL _ h => exact below_move h₁ h
  | pickR _ h => exact below_move h₂ h

theorem par_comm_below (p q : Proc A) : Below (par p q) (par q p) := by
  refine ⟨fun x y => ∃ p q, x = par p q ∧ y = par q p, ?_, p, q, rfl, rfl⟩
  rintro x y a x' ⟨p, q, rfl, rfl⟩ hm
  cases hm with
  | parL _ h => exact ⟨_, .parR q h, _, _, rfl, rfl⟩
  | parR _ h => exact ⟨_, .parL p h, _, _, rfl, rfl⟩

theorem below_par (p q : Proc A) : Below p (par p q) := by
  refine ⟨fun x y => y = par x q, ?_, rfl⟩
  rintro x y a x' rfl hm
  exact ⟨_, .parL q hm, rfl⟩

theorem below_par_right (p q : Proc A) : Below q (par p q) := by
  apply below_trans (below_par q p)
  apply par_comm_below

theorem pick_below_par (p q : Proc A) : Below (pick p q) (par p q) := by
  apply pick_below
  · apply below_par
  · apply below_par_right

theorem below_menu (h : Below p q) : p.menu ⊆ q.menu := by
  intro a ha
  obtain ⟨p', hm⟩ := move_of_menu ha
  obtain ⟨q', hq, -⟩ := below_move h hm
  exact menu_of_move hq

theorem below_trace (h : Below p q) (ht : Trace p w p') : ∃ q', Trace q w q' := by
  induction ht generalizing q with
  | nil => exact ⟨q, .nil q⟩
  | cons hm _ ih =>
    obtain ⟨x, hx, hb⟩ := below_move h hm
    obtain ⟨y, hy⟩ := ih hb
    exact ⟨y, .cons hx hy⟩

theorem below_passes {t : Probe A} (h : Below p q) (hp : Passes p t) : Passes q t := by
  induction t generalizing p q with
  | ok => trivial
  | all s t ihs iht => exact ⟨ihs h hp.1, iht h hp.2⟩
  | can a t ih =>
    obtain ⟨p', hm, ht⟩ := hp
    obtain ⟨q', hq, hb⟩ := below_move h hm
    exact ⟨q', hq, ih hb ht⟩

theorem passes_pick {t : Probe A} :
    Passes (pick p q) (.can a t) ↔ Passes p (.can a t) ∨ Passes q (.can a t) := by
  simp only [Passes, move_pick]
  grind

theorem passes_menu : Passes p (.can a .ok) ↔ a ∈ p.menu := by
  constructor
  · rintro ⟨q, hm, -⟩
    exact menu_of_move hm
  · intro h
    simpa [Passes] using move_of_menu h

theorem early_choice_below (a : A) (p q : Proc A) :
    Below (pick (emit a p) (emit a q)) (emit a (pick p q)) := by
  apply pick_below
  · simp [emit_below_emit, below_pick]
  · rw [emit_below_emit]
    exact ⟨rfl, below_trans (below_pick q p) (pick_comm_below q p)⟩

end Proc
