/-! Terms with numbered variables and one binder: renaming, instantiation, scope and meaning. -/

inductive Node where
  | ref (i : Nat)
  | leaf (n : Nat)
  | fork (l r : Node)
  | share (d body : Node)

inductive Scoped : Nat → Node → Prop where
  | ref {n i} : i < n → Scoped n (.ref i)
  | leaf (n k) : Scoped n (.leaf k)
  | fork {n l r} : Scoped n l → Scoped n r → Scoped n (.fork l r)
  | share {n d b} : Scoped n d → Scoped (n + 1) b → Scoped n (.share d b)

inductive Mentions : Node → Nat → Prop where
  | ref (i) : Mentions (.ref i) i
  | left {l i} (r) : Mentions l i → Mentions (.fork l r) i
  | right {r i} (l) : Mentions r i → Mentions (.fork l r) i
  | defn {d i} (b) : Mentions d i → Mentions (.share d b) i
  | body {b i} (d) : Mentions b (i + 1) → Mentions (.share d b) i

inductive Yields : List Nat → Node → Nat → Prop where
  | ref {env i v} : env[i]? = some v → Yields env (.ref i) v
  | leaf (env k) : Yields env (.leaf k) k
  | fork {env l r u v} : Yields env l u → Yields env r v → Yields env (.fork l r) (u + v)
  | share {env d b u v} : Yields env d u → Yields (u :: env) b v → Yields env (.share d b) v

namespace Node

def under (f : Nat → Nat) : Nat → Nat
  | 0 => 0
  | i + 1 => f i + 1

def push (v : Nat) (ρ : Nat → Nat) : Nat → Nat
  | 0 => v
  | i + 1 => ρ i

def relabel (f : Nat → Nat) : Node → Node
  | ref i => ref (f i)
  | leaf n => leaf n
  | fork l r => fork (l.relabel f) (r.relabel f)
  | share d b => share (d.relabel f) (b.relabel (under f))

def raise (c : Nat) : Node → Node
  | ref i => if i < c then ref i else ref (i + 1)
  | leaf n => leaf n
  | fork l r => fork (l.raise c) (r.raise c)
  | share d b => share (d.raise c) (b.raise (c + 1))

def plug (c v : Nat) : Node → Node
  | ref i => if i < c then ref i else if i = c then leaf v else ref (i - 1)
  | leaf n => leaf n
  | fork l r => fork (l.plug c v) (r.plug c v)
  | share d b => share (d.plug c v) (b.plug (c + 1) v)

def total (ρ : Nat → Nat) : Node → Nat
  | ref i => ρ i
  | leaf n => n
  | fork l r => l.total ρ + r.total ρ
  | share d b => b.total (push (d.total ρ) ρ)

def demand : Node → Nat
  | ref i => i + 1
  | leaf _ => 0
  | fork l r => max l.demand r.demand
  | share d b => max d.demand (b.demand - 1)

def bulk : Node → Nat
  | fork l r | share l r => l.bulk + r.bulk + 1
  | _ => 1

def doubling : Nat → Node
  | 0 => leaf 1
  | n + 1 => share (doubling n) (fork (ref 0) (ref 0))

theorem under_id : under id = id := by
  funext i
  cases i <;> rfl

theorem under_comp (f g : Nat → Nat) : under (g ∘ f) = under g ∘ under f := by
  funext i
  cases i <;> simp [under]

theorem push_under (v : Nat) (ρ f : Nat → Nat) : push v ρ ∘ under f = push v (ρ ∘ f) := by
  ext i
  cases i <;> rfl

theorem under_injective {f : Nat → Nat} (hf : ∀ i j, f i = f j → i = j) (i j : Nat)
    (h : under f i = under f j) : i = j := by
  cases i <;> cases j <;> grind [under]

theorem relabel_id (t : Node) : t.relabel id = t := by
  induction t <;> simp_all [relabel, under_id]

theorem relabel_relabel (t : Node) (f g : Nat → Nat) :
    (t.relabel f).relabel g = t.relabel (g ∘ f) := by
  induction t generalizing f g <;> simp_all [relabel, under_comp]

theorem relabel_cancel {f g : Nat → Nat} (h : ∀ i, g (f i) = i) (t : Node) :
    (t.relabel f).relabel g = t := by
  have hg : g ∘ f = id := funext h
  rw [relabel_relabel, hg, relabel_id]

theorem bulk_relabel (t : Node) (f : Nat → Nat) : (t.relabel f).bulk = t.bulk := by
  induction t generalizing f <;> simp_all [relabel, bulk]

theorem total_relabel (t : Node) (f ρ : Nat → Nat) : (t.relabel f).total ρ = t.total (ρ ∘ f) := by
  induction t generalizing f ρ <;> simp_all [relabel, total, push_under]

theorem raise_eq_relabel (t : Node) (c : Nat) :
    t.raise c = t.relabel fun i => if i < c then i else i + 1 := by
  induction t generalizing c with
  | ref i => grind [raise, relabel]
  | leaf n => rfl
  | fork l r ihl ihr => simp [raise, relabel, ihl, ihr]
  | share d b ihd ihb =>
    simp only [raise, relabel, ihd, ihb]
    congr 2
    funext i
    cases i <;> grind [under]

theorem bulk_raise (t : Node) (c : Nat) : (t.raise c).bulk = t.bulk := by
  rw [raise_eq_relabel, bulk_relabel]

theorem total_raise (t : Node) (v : Nat) (ρ : Nat → Nat) :
    (t.raise 0).total (push v ρ) = t.total ρ := by
  rw [raise_eq_relabel, total_relabel]
  congr 1

theorem plug_raise (t : Node) (c v : Nat) : (t.raise c).plug c v = t := by
  induction t generalizing c <;> grind [raise, plug]

theorem raise_injective {s t : Node} {c : Nat} (h : s.raise c = t.raise c) : s = t := by
  have := congrArg (plug c 0) h
  simpa [plug_raise] using this

theorem plug_surjective (t : Node) (c v : Nat) : ∃ s : Node, s.plug c v = t := by
  exact ⟨t.raise c, plug_raise t c v⟩

theorem raise_raise (t : Node) {c d : Nat} (h : c ≤ d) :
    (t.raise d).raise c = (t.raise c).raise (d + 1) := by
  induction t generalizing c d with
  | ref i => grind [raise]
  | leaf n => rfl
  | fork l r ihl ihr => simp [raise, ihl h, ihr h]
  | share e b ihe ihb =>
    simp only [raise]
    rw [ihe h, ihb (by omega)]

theorem bulk_plug (t : Node) (c v : Nat) : (t.plug c v).bulk = t.bulk := by
  fun_induction plug c v t <;> simp_all [bulk]

theorem demand_le_of_scoped {n : Nat} {t : Node} (h : Scoped n t) : t.demand ≤ n := by
  induction h <;> grind [demand]

theorem scoped_of_demand_le {n : Nat} {t : Node} (h : t.demand ≤ n) : Scoped n t := by
  induction t generalizing n with
  | ref i => exact .ref h
  | leaf k => constructor
  | fork l r ihl ihr => constructor <;> grind [demand]
  | share d b ihd ihb =>
    simp only [demand] at h
    exact .share (ihd (by omega)) (ihb (by omega))

theorem scoped_iff (n : Nat) (t : Node) : Scoped n t ↔ t.demand ≤ n := by
  exact ⟨demand_le_of_scoped, scoped_of_demand_le⟩

theorem scoped_mono {m n : Nat} {t : Node} (h : Scoped m t) (hm : m ≤ n) : Scoped n t := by
  rw [scoped_iff] at h ⊢
  omega

theorem least_scope (t : Node) : ∃ n, Scoped n t ∧ ∀ m, Scoped m t → n ≤ m := by
  refine ⟨t.demand, ?_, ?_⟩ <;> simp [scoped_iff]

theorem scoped_relabel {m n : Nat} {t : Node} {f : Nat → Nat} (h : Scoped m t)
    (hf : ∀ i < m, f i < n) : Scoped n (t.relabel f) := by
  induction h generalizing n f with
  | ref hi => exact .ref (hf _ hi)
  | leaf => exact .leaf _ _
  | fork _ _ ihl ihr => exact .fork (ihl hf) (ihr hf)
  | share _ _ ihd ihb =>
    refine .share (ihd hf) (ihb ?_)
    intro i hi
    cases i <;> grind [under]

theorem scoped_raise {n : Nat} {t : Node} (h : Scoped n t) (c : Nat) :
    Scoped (n + 1) (t.raise c) := by
  rw [raise_eq_relabel]
  apply scoped_relabel h
  intro i hi
  split <;> omega

theorem raise_of_scoped {n c : Nat} {t : Node} (h : Scoped n t) (hc : n ≤ c) : t.raise c = t := by
  induction h generalizing c <;> grind [raise]

theorem plug_of_scoped {n : Nat} {t : Node} (h : Scoped n t) (v : Nat) : t.plug n v = t := by
  have := plug_raise t n v
  rwa [raise_of_scoped h (Nat.le_refl n)] at this

theorem scoped_plug {n c : Nat} {t : Node} (h : Scoped (n + 1) t) (hc : c ≤ n) (v : Nat) :
    Scoped n (t.plug c v) := by
  induction t generalizing n c with
  | ref i => grind [scoped_iff, plug, demand]
  | leaf k => exact .leaf _ _
  | fork l r ihl ihr =>
    cases h with
    | fork hl hr => exact .fork (ihl hl hc) (ihr hr hc)
  | share d b ihd ihb =>
    cases h with
    | share hd hb => exact .share (ihd hd hc) (ihb hb (by omega))

theorem mentions_lt {t : Node} {i : Nat} (h : Mentions t i) : i < t.demand := by
  induction h <;> grind [demand]

theorem closed_mentions_nothing {t : Node} (h : Scoped 0 t) (i : Nat) : ¬ Mentions t i := by
  intro hm
  have h₁ := mentions_lt hm
  have h₂ := demand_le_of_scoped h
  omega

theorem mentions_relabel {t : Node} {i : Nat} (h : Mentions t i) (f : Nat → Nat) :
    Mentions (t.relabel f) (f i) := by
  induction h generalizing f with
  | ref i => exact .ref _
  | left r _ ih => exact .left _ (ih f)
  | right l _ ih => exact .right _ (ih f)
  | defn b _ ih => exact .defn _ (ih f)
  | body d _ ih => exact .body _ (ih (under f))

theorem raise_avoids (t : Node) (c : Nat) : ¬ Mentions (t.raise c) c := by
  fun_induction raise c t <;> intro h <;> cases h <;> grind

theorem total_congr {t : Node} {ρ τ : Nat → Nat} (h : ∀ i, Mentions t i → ρ i = τ i) :
    t.total ρ = t.total τ := by
  induction t generalizing ρ τ with
  | ref i => exact h i (.ref i)
  | leaf n => rfl
  | fork l r ihl ihr =>
    have hl := ihl fun i hi => h i (.left r hi)
    have hr := ihr fun i hi => h i (.right l hi)
    simp [total, hl, hr]
  | share d b ihd ihb =>
    apply ihb
    intro i hi
    cases i with
    | zero => exact ihd fun j hj => h j (.defn b hj)
    | succ i => exact h i (.body d hi)

theorem total_closed {t : Node} (h : Scoped 0 t) (ρ τ : Nat → Nat) : t.total ρ = t.total τ := by
  apply total_congr
  intro i hi
  exact absurd hi (closed_mentions_nothing h i)

theorem total_mono (t : Node) {ρ τ : Nat → Nat} (h : ∀ i, ρ i ≤ τ i) : t.total ρ ≤ t.total τ := by
  induction t generalizing ρ τ with
  | ref i => exact h i
  | leaf n => simp [total]
  | fork l r ihl ihr => exact Nat.add_le_add (ihl h) (ihr h)
  | share d b ihd ihb =>
    apply ihb
    rintro (_ | i)
    · exact ihd h
    · exact h i

theorem yields_unique {env : List Nat} {t : Node} {u v : Nat} (h₁ : Yields env t u)
    (h₂ : Yields env t v) : u = v := by
  induction h₁ generalizing v <;> cases h₂ <;> grind

theorem yields_scoped {env : List Nat} {t : Node} {v : Nat} (h : Yields env t v) :
    Scoped env.length t := by
  induction h with
  | ref hi =>
    constructor
    grind
  | leaf => constructor
  | fork _ _ ihl ihr => exact .fork ihl ihr
  | share _ _ ihd ihb => exact .share ihd ihb

theorem scoped_yields {env : List Nat} {t : Node} (h : Scoped env.length t) :
    ∃ v, Yields env t v := by
  induction t generalizing env with
  | ref i =>
    cases h with
    | ref hi => exact ⟨env[i], .ref (by simp)⟩
  | leaf k => exact ⟨k, .leaf env k⟩
  | fork l r ihl ihr =>
    cases h with
    | fork hl hr =>
      obtain ⟨u, hu⟩ := ihl hl
      obtain ⟨v, hv⟩ := ihr hr
      exact ⟨u + v, .fork hu hv⟩
  | share d b ihd ihb =>
    cases h with
    | share hd hb =>
      obtain ⟨u, hu⟩ := ihd hd
      obtain ⟨v, hv⟩ := ihb (env := u :: env) hb
      exact ⟨v, .share hu hv⟩

theorem defined_iff (env : List Nat) (t : Node) :
    (∃ v, Yields env t v) ↔ t.demand ≤ env.length := by
  rw [← scoped_iff]
  refine ⟨?_, scoped_yields⟩
  rintro ⟨v, h⟩
  exact yields_scoped h

theorem yields_extend {env : List Nat} {t : Node} {v : Nat} (h : Yields env t v)
    (more : List Nat) : Yields (env ++ more) t v := by
  induction h with
  | ref hi =>
    apply Yields.ref
    grind
  | leaf => constructor
  | fork _ _ ihl ihr => exact .fork ihl ihr
  | share _ _ ihd ihb => exact .share ihd ihb

theorem yields_total {env : List Nat} {t : Node} {v : Nat} {ρ : Nat → Nat} (h : Yields env t v)
    (hρ : ∀ i u, env[i]? = some u → ρ i = u) : t.total ρ = v := by
  induction h generalizing ρ with
  | ref hi => exact hρ _ _ hi
  | leaf => rfl
  | fork _ _ ihl ihr => rw [total, ihl hρ, ihr hρ]
  | share _ _ ihd ihb =>
    rw [total, ihd hρ]
    apply ihb
    intro i w hi
    cases i <;> grind [push]

theorem total_dead_share (d t : Node) (ρ : Nat → Nat) :
    (share d (t.raise 0)).total ρ = t.total ρ := by
  simp [total, total_raise]

theorem total_float (d b t : Node) (ρ : Nat → Nat) :
    (fork (share d b) t).total ρ = (share d (fork b (t.raise 0))).total ρ := by
  simp only [total]
  rw [total_raise]

theorem bulk_doubling (n : Nat) : (doubling n).bulk = 4 * n + 1 := by
  induction n <;> grind [doubling, bulk]

theorem yields_doubling (env : List Nat) (n : Nat) : Yields env (doubling n) (2 ^ n) := by
  induction n with
  | zero => exact .leaf env 1
  | succ n ih =>
    apply Yields.share ih
    rw [Nat.pow_succ, Nat.mul_two]
    exact .fork (.ref rfl) (.ref rfl)

theorem scoped_doubling (n : Nat) : Scoped 0 (doubling n) := by
  simpa using yields_scoped (yields_doubling [] n)

theorem total_doubling (n : Nat) (ρ : Nat → Nat) : (doubling n).total ρ = 2 ^ n := by
  apply yields_total (yields_doubling [] n)
  simp

end Node
