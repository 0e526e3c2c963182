CREATE TABLE "application_areas" (
	"application_id" uuid NOT NULL,
	"area_id" uuid NOT NULL,
	CONSTRAINT "application_areas_application_id_area_id_pk" PRIMARY KEY("application_id","area_id")
);
--> statement-breakpoint
CREATE TABLE "applications" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"organization_id" uuid NOT NULL,
	"date" date NOT NULL,
	"is_plan" boolean DEFAULT false NOT NULL,
	"product" text DEFAULT '' NOT NULL,
	"dose" double precision,
	"composition" text,
	"active_ingredient" text DEFAULT '' NOT NULL,
	"target" text DEFAULT '' NOT NULL,
	"entry_id" uuid,
	"project_id" uuid,
	"id_in_project" uuid,
	"proposal_id" uuid,
	"month" integer,
	"week" integer,
	"product_id" uuid,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "applications_projectId_idInProject_unique" UNIQUE("project_id","id_in_project"),
	CONSTRAINT "applications_proposalId_month_week_productId_unique" UNIQUE("proposal_id","month","week","product_id")
);
--> statement-breakpoint
CREATE TABLE "project_outcomes" (
	"project_id" uuid PRIMARY KEY NOT NULL,
	"frozen_at" timestamp with time zone NOT NULL,
	"standing" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "projects" ADD COLUMN "round_plan" jsonb;--> statement-breakpoint
ALTER TABLE "projects" ADD COLUMN "crop_price" double precision;--> statement-breakpoint
ALTER TABLE "projects" ADD COLUMN "cost" double precision;--> statement-breakpoint
ALTER TABLE "projects" ADD COLUMN "currency" text DEFAULT 'MXN' NOT NULL;--> statement-breakpoint
ALTER TABLE "protocols" ADD COLUMN "crop_price" double precision;--> statement-breakpoint
ALTER TABLE "samples" ADD COLUMN "project_id" uuid;--> statement-breakpoint
ALTER TABLE "application_areas" ADD CONSTRAINT "application_areas_application_id_applications_id_fk" FOREIGN KEY ("application_id") REFERENCES "public"."applications"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "application_areas" ADD CONSTRAINT "application_areas_area_id_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."areas"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_entry_id_log_entries_id_fk" FOREIGN KEY ("entry_id") REFERENCES "public"."log_entries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_proposal_id_proposals_id_fk" FOREIGN KEY ("proposal_id") REFERENCES "public"."proposals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "project_outcomes" ADD CONSTRAINT "project_outcomes_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "application_areas_area_id_index" ON "application_areas" USING btree ("area_id");--> statement-breakpoint
CREATE INDEX "applications_organization_id_date_index" ON "applications" USING btree ("organization_id","date");--> statement-breakpoint
CREATE INDEX "applications_entry_id_index" ON "applications" USING btree ("entry_id");--> statement-breakpoint
ALTER TABLE "samples" ADD CONSTRAINT "samples_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "samples_project_id_index" ON "samples" USING btree ("project_id") WHERE "samples"."project_id" is not null;--> statement-breakpoint
-- One that is dated in the future is a plan.
INSERT INTO "applications" ("id", "entry_id", "organization_id", "date", "is_plan", "created_at")
SELECT "id", "id", "organization_id", "date", "date" > current_date + 1, "created_at"
FROM "log_entries" WHERE "subject" IN ('Product application', 'EDAFO product application');--> statement-breakpoint
INSERT INTO "application_areas" ("application_id", "area_id")
SELECT "applications"."id", "area_id" FROM "applications" JOIN "log_entries" ON "log_entries"."id" = "entry_id"
WHERE "area_id" IS NOT NULL;--> statement-breakpoint
INSERT INTO "applications" ("project_id", "id_in_project", "organization_id", "date", "is_plan", "product", "dose", "composition", "active_ingredient", "target")
SELECT "project_id", "old"."id", "organization_id", "date", "date" > current_date + 1, "old"."name", "dose", "composition", "active_ingredient", "target"
FROM "project_applications" AS "old" JOIN "projects" ON "projects"."id" = "project_id";--> statement-breakpoint
INSERT INTO "application_areas" ("application_id", "area_id")
SELECT "id", "area_id" FROM "applications" JOIN "project_zones" USING ("project_id") WHERE "contrast" = 'main';--> statement-breakpoint
DROP TABLE "project_applications";
