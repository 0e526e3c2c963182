CREATE TABLE "report_links" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"hash" text NOT NULL,
	"analysis_id" uuid NOT NULL,
	"mailed_to" text DEFAULT '' NOT NULL,
	"created_by" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"revoked_at" timestamp with time zone,
	CONSTRAINT "report_links_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "run_results" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"run_id" uuid NOT NULL,
	"sample_id" uuid NOT NULL,
	"test" text NOT NULL,
	"value" jsonb,
	"flags" text[] DEFAULT '{}' NOT NULL,
	"decision" text,
	"reason" text DEFAULT '' NOT NULL,
	"is_standing" boolean DEFAULT false NOT NULL,
	"revision_id" uuid,
	"given_amount" double precision,
	"published" jsonb,
	CONSTRAINT "run_results_runId_sampleId_test_unique" UNIQUE("run_id","sample_id","test")
);
--> statement-breakpoint
CREATE TABLE "runs" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"laboratory_id" uuid NOT NULL,
	"name" text NOT NULL,
	"size" integer,
	"wells" jsonb NOT NULL,
	"targets" jsonb NOT NULL,
	"members" jsonb NOT NULL,
	"preparation" jsonb,
	"limits" jsonb NOT NULL,
	"file_id" uuid,
	"fingerprint" text,
	"revision" integer DEFAULT 1 NOT NULL,
	"created_by" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"imported_at" timestamp with time zone,
	CONSTRAINT "runs_laboratoryId_fingerprint_unique" UNIQUE("laboratory_id","fingerprint")
);
--> statement-breakpoint
CREATE TABLE "letterheads" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"laboratory_id" uuid NOT NULL,
	"revision" integer NOT NULL,
	"name" text NOT NULL,
	"address" text DEFAULT '' NOT NULL,
	"accreditation" text DEFAULT '' NOT NULL,
	"signatory" text DEFAULT '' NOT NULL,
	"signatory_title" text DEFAULT '' NOT NULL,
	"note" text DEFAULT '' NOT NULL,
	"logo_id" uuid,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "letterheads_laboratoryId_revision_unique" UNIQUE("laboratory_id","revision")
);
--> statement-breakpoint
ALTER TABLE "organizations" DROP CONSTRAINT "organizations_kind";--> statement-breakpoint
ALTER TABLE "organizations" ALTER COLUMN "distributor_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "lab_tests" ADD COLUMN "curve" jsonb;--> statement-breakpoint
ALTER TABLE "packages" ADD COLUMN "promised_days" integer;--> statement-breakpoint
ALTER TABLE "mail_queue" ADD COLUMN "attachment" jsonb;--> statement-breakpoint
ALTER TABLE "revisions" ADD COLUMN "entered_by" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "revisions" ADD COLUMN "letterhead_id" uuid;--> statement-breakpoint
ALTER TABLE "samples" ADD COLUMN "test_ids" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "laboratories" ADD COLUMN "run_limits" jsonb;--> statement-breakpoint
ALTER TABLE "laboratories" ADD COLUMN "needs_second_person" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "laboratories" ADD COLUMN "promised_days" integer DEFAULT 7 NOT NULL;--> statement-breakpoint
ALTER TABLE "laboratories" ADD COLUMN "revision" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "organizations" ADD COLUMN "laboratory_id" uuid;--> statement-breakpoint
ALTER TABLE "report_links" ADD CONSTRAINT "report_links_analysis_id_analyses_id_fk" FOREIGN KEY ("analysis_id") REFERENCES "public"."analyses"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "report_links" ADD CONSTRAINT "report_links_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "run_results" ADD CONSTRAINT "run_results_run_id_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."runs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "run_results" ADD CONSTRAINT "run_results_sample_id_samples_id_fk" FOREIGN KEY ("sample_id") REFERENCES "public"."samples"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "run_results" ADD CONSTRAINT "run_results_revision_id_revisions_id_fk" FOREIGN KEY ("revision_id") REFERENCES "public"."revisions"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "runs" ADD CONSTRAINT "runs_laboratory_id_laboratories_id_fk" FOREIGN KEY ("laboratory_id") REFERENCES "public"."laboratories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "runs" ADD CONSTRAINT "runs_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "runs" ADD CONSTRAINT "runs_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "letterheads" ADD CONSTRAINT "letterheads_laboratory_id_laboratories_id_fk" FOREIGN KEY ("laboratory_id") REFERENCES "public"."laboratories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "letterheads" ADD CONSTRAINT "letterheads_logo_id_files_id_fk" FOREIGN KEY ("logo_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "report_links_analysis_id_index" ON "report_links" USING btree ("analysis_id");--> statement-breakpoint
CREATE INDEX "run_results_sample_id_index" ON "run_results" USING btree ("sample_id");--> statement-breakpoint
CREATE INDEX "run_results_revision_id_index" ON "run_results" USING btree ("revision_id");--> statement-breakpoint
CREATE INDEX "runs_laboratory_id_created_at_index" ON "runs" USING btree ("laboratory_id","created_at");--> statement-breakpoint
ALTER TABLE "revisions" ADD CONSTRAINT "revisions_letterhead_id_letterheads_id_fk" FOREIGN KEY ("letterhead_id") REFERENCES "public"."letterheads"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "organizations" ADD CONSTRAINT "organizations_laboratory_id_laboratories_id_fk" FOREIGN KEY ("laboratory_id") REFERENCES "public"."laboratories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "organizations_laboratory_id_search_index" ON "organizations" USING btree ("laboratory_id","search");--> statement-breakpoint
ALTER TABLE "organizations" ADD CONSTRAINT "organizations_one_keeper" CHECK (num_nonnulls("organizations"."distributor_id", "organizations"."laboratory_id") = 1);--> statement-breakpoint
ALTER TABLE "organizations" ADD CONSTRAINT "organizations_kind" CHECK ("organizations"."kind" in ('client', 'prospect', 'customer'));