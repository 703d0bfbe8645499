/-! Smart constructors, constant folding and substitution for integer terms. -/

inductive Term where
  | const : Int → Term
  | ref : String → Term
  | neg : Term → Term
  | sum : Term → Term → Term

open Term

def denote : Term → (String → Int) → Int
  | const k, _ => k
  | ref x, ρ => ρ x
  | neg t, ρ => - denote t ρ
  | sum s t, ρ => denote s ρ + denote t ρ

def mkNeg : Term → Term
  | const k => const (-k)
  | neg t => t
  | t => neg t

def mkSum : Term → Term → Term
  | const j, const k => const (j + k)
  | const j, t => if j = 0 then t else sum (const j) t
  | s, t => sum s t

def fold : Term → Term
  | neg t => mkNeg (fold t)
  | sum s t => mkSum (fold s) (fold t)
  | t => t

def nodes : Term → Nat
  | neg t => nodes t + 1
  | sum s t => nodes s + nodes t + 1
  | _ => 1

def names : Term → List String
  | const _ => []
  | ref x => [x]
  | neg t => names t
  | sum s t => names s ++ names t

def replace (x : String) (u : Term) : Term → Term
  | const k => const k
  | ref y => if y = x then u else ref y
  | neg t => neg (replace x u t)
  | sum s t => sum (replace x u s) (replace x u t)

def assign (ρ : String → Int) (x : String) (v : Int) : String → Int :=
  fun y => if y = x then v else ρ y

@[simp] theorem assign_same (ρ x v) : assign ρ x v x = v := by
  simp [assign]

theorem assign_other (ρ v) {x y : String} (h : y ≠ x) : assign ρ x v y = ρ y := by
  simp [assign, h]

theorem assign_twice (ρ x v w) : assign (assign ρ x v) x w = assign ρ x w := by
  funext y
  grind [assign]

theorem assign_swap (ρ v w) {x y : String} (h : x ≠ y) :
    assign (assign ρ x v) y w = assign (assign ρ y w) x v := by
  funext z
  grind [assign]

theorem mkNeg_sound (t ρ) : denote (mkNeg t) ρ = - denote t ρ := by
  cases t <;> simp [mkNeg, denote]

theorem mkSum_sound (s t ρ) : denote (mkSum s t) ρ = denote s ρ + denote t ρ := by
  fun_cases mkSum s t <;> simp_all [denote]

theorem fold_sound (t ρ) : denote (fold t) ρ = denote t ρ := by
  fun_induction fold t <;> simp_all [denote, mkNeg_sound, mkSum_sound]

theorem fold_twice_sound (t ρ) : denote (fold (fold t)) ρ = denote t ρ := by
  rw [fold_sound, fold_sound]

theorem mkNeg_nodes (t) : nodes (mkNeg t) ≤ nodes t + 1 := by
  cases t <;> grind [mkNeg, nodes]

theorem mkSum_nodes (s t) : nodes (mkSum s t) ≤ nodes s + nodes t + 1 := by
  fun_cases mkSum s t <;> grind [nodes]

theorem fold_shrinks (t) : nodes (fold t) ≤ nodes t := by
  induction t with
  | const k => simp [fold]
  | ref x => simp [fold]
  | neg t ih =>
    have := mkNeg_nodes (fold t)
    simp only [fold, nodes]
    omega
  | sum s t ihs iht =>
    have := mkSum_nodes (fold s) (fold t)
    simp only [fold, nodes]
    omega

theorem mkNeg_names (t) : names (mkNeg t) = names t := by
  cases t <;> rfl

theorem mkSum_names (s t) : names (mkSum s t) = names s ++ names t := by
  fun_cases mkSum s t <;> simp [names]

theorem fold_names (t) : names (fold t) = names t := by
  induction t <;> simp_all [fold, names, mkNeg_names, mkSum_names]

theorem names_le_nodes (t) : (names t).length ≤ nodes t := by
  induction t <;> grind [names, nodes]

theorem substitution (x u t ρ) : denote (replace x u t) ρ = denote t (assign ρ x (denote u ρ)) := by
  induction t <;> grind [replace, denote, assign]

theorem replace_self (x t) : replace x (ref x) t = t := by
  induction t <;> grind [replace]

theorem replace_fresh {x t} (u) (h : x ∉ names t) : replace x u t = t := by
  induction t <;> grind [replace, names]

theorem coincidence (t) (ρ σ : String → Int) (h : ∀ x ∈ names t, ρ x = σ x) : denote t ρ = denote t σ := by
  induction t <;> simp_all [names, denote]

theorem closed_constant {t} (h : names t = []) (ρ σ) : denote t ρ = denote t σ := by
  apply coincidence
  simp [h]

theorem fold_closed {t} (h : names t = []) : ∃ k, fold t = const k := by
  induction t with
  | const k => exact ⟨k, rfl⟩
  | ref x => simp [names] at h
  | neg t ih =>
    obtain ⟨k, hk⟩ := ih h
    simp [fold, hk, mkNeg]
  | sum s t ihs iht =>
    simp [names] at h
    obtain ⟨j, hj⟩ := ihs h.1
    obtain ⟨k, hk⟩ := iht h.2
    simp [fold, hj, hk, mkSum]
